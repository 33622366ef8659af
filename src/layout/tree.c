#include "layout/tree.h"

#include <string.h>
#include <sys/param.h>

void tree_begin(struct tree *tree, const struct position *opening)
{
    *tree = (struct tree){.hub = NO_PIECE};
    const struct rules *rules = &opening->rules;
    if (rules->family == FAMILY_LINE || opening->round == 0)
        return;
    uint8_t engine = opening->engine;
    tree->nodes[tree->count++] = (struct node){.on.node = NO_PIECE,
                                               .bone = bone_of(engine, engine),
                                               .near = engine,
                                               .far = engine,
                                               .end = NO_END,
                                               .across = true,
                                               .branches = true};
    tree->hub = 0;
    if (rules->family == FAMILY_TRAIN) {
        tree->end_count = opening->end_count;
        return;
    }
    int8_t lane = rules->arms > 4 ? 1 : 0;
    const struct socket arms[] = {{0, PORT_BACK, lane}, {0, PORT_FRONT, (int8_t)-lane},
                                  {0, PORT_LEFT, 0},    {0, PORT_RIGHT, 0},
                                  {0, PORT_BACK, -1},   {0, PORT_FRONT, 1}};
    memcpy(tree->ends, arms, sizeof arms);
    tree->end_count = rules->arms;
}

static void tree_branch(struct tree *tree, uint8_t node)
{
    tree->nodes[node].branches = true;
    tree->ends[tree->end_count++] = (struct socket){node, PORT_LEFT, 0};
    tree->ends[tree->end_count++] = (struct socket){node, PORT_RIGHT, 0};
}

void tree_add(struct tree *tree, struct move move, const struct position *after)
{
    const struct rules *rules = &after->rules;
    uint8_t index = tree->count++;
    struct node *node = &tree->nodes[index];
    *node = (struct node){.on.node = NO_PIECE,
                          .bone = move.bone,
                          .near = move.near,
                          .far = move_far(move),
                          .end = move.end,
                          .across = bone_is_double(move.bone) && !rules->match_sum};
    if (move.end == NO_END) {
        tree->ends[tree->end_count++] = (struct socket){index, PORT_BACK, 0};
        tree->ends[tree->end_count++] = (struct socket){index, PORT_FRONT, 0};
    } else {
        node->on = tree->ends[move.end];
        tree->ends[move.end] = (struct socket){index, PORT_FRONT, 0};
    }
    if (rules->spinner && node->across && tree->hub == NO_PIECE) {
        tree->hub = index;
        tree_branch(tree, index);
    } else if (rules->family == FAMILY_CHICKENFOOT && after->foot.owed == 0) {
        tree->end_count = after->end_count;
    } else if (rules->family == FAMILY_CHICKENFOOT && node->across) {
        tree_branch(tree, index);
    }
}

// The old root becomes a link in the line, so whatever lay behind it now lies in front.
static void tree_drop_back_port(struct tree *tree)
{
    for (uint8_t i = 0; i < tree->count; i++)
        if (tree->nodes[i].on.node == tree->root)
            tree->nodes[i].on.port = PORT_FRONT;
    for (uint8_t end = 0; end < tree->end_count; end++)
        if (tree->ends[end].node == tree->root)
            tree->ends[end].port = PORT_FRONT;
}

void tree_centre(struct tree *tree)
{
    if (tree->hub == NO_PIECE || tree->hub == tree->root)
        return;
    tree->reversed = tree->nodes[tree->hub].end == 0;
    tree_drop_back_port(tree);
    struct socket on = {NO_PIECE, PORT_FRONT, 0};
    for (uint8_t index = tree->hub; index != NO_PIECE;) {
        struct node *node = &tree->nodes[index];
        uint8_t next = node->on.node;
        if (index != tree->root || !tree->reversed) {
            node->far = node->near;
            node->near = (uint8_t)(bone_pips(node->bone) - node->far);
        }
        node->on = on;
        on = (struct socket){index, index == tree->hub ? PORT_BACK : PORT_FRONT, 0};
        index = next;
    }
    tree->root = tree->hub;
}

// Folds the run that ends at `last`, keeping more of its newest bones than of its oldest. Returns the pieces saved.
static int tree_fold_run(struct tree *tree, uint8_t last, int longest)
{
    uint8_t run[MAX_BONES] = {last};
    int length = 1;
    for (uint8_t at = tree->nodes[last].on.node; at != tree->root && !tree->nodes[at].branches;
         at = tree->nodes[at].on.node)
        run[length++] = at;
    if (length <= longest)
        return 0;
    int kept = longest - 1 - (longest - 1) / 3, count = length - longest + 1;
    uint8_t fold = run[kept + count - 1];
    for (int i = kept; i < kept + count - 1; i++)
        tree->nodes[run[i]].hidden = true;
    tree->nodes[fold].folded = (uint8_t)count;
    tree->nodes[fold].across = false;
    tree->nodes[run[kept - 1]].on.node = fold;
    return count - 1;
}

int tree_fold(struct tree *tree, int longest)
{
    bool covered[MAX_BONES] = {false};
    for (uint8_t i = 0; i < tree->count; i++)
        if (i != tree->root)
            covered[tree->nodes[i].on.node] = true;
    int pieces = tree->count;
    for (uint8_t i = 0; i < tree->count; i++)
        if (i != tree->root && (!covered[i] || tree->nodes[i].branches))
            pieces -= tree_fold_run(tree, i, MAX(longest, 2));
    return pieces;
}
