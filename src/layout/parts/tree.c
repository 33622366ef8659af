#include "layout/parts/tree.h"

#include <sys/param.h>

void tree_add_engine(struct tree *tree, uint8_t number)
{
    tree->hub = tree->count++;
    tree->nodes[tree->hub] = (struct node){.on.node = NO_PIECE,
                                           .bone = bone_of(number, number),
                                           .near = number,
                                           .far = number,
                                           .end = NO_END,
                                           .across = true,
                                           .branches = true};
}

uint8_t tree_add(struct tree *tree, struct move move, bool across)
{
    uint8_t index = tree->count++;
    struct node *node = &tree->nodes[index];
    *node = (struct node){.on.node = NO_PIECE,
                          .bone = move.bone,
                          .near = move.near,
                          .far = move_far(move),
                          .end = move.end,
                          .across = across};
    if (move.end == NO_END) {
        tree->ends[tree->end_count++] = (struct socket){index, PORT_BACK, 0};
        tree->ends[tree->end_count++] = (struct socket){index, PORT_FRONT, 0};
    } else {
        node->on = tree->ends[move.end];
        tree->ends[move.end] = (struct socket){index, PORT_FRONT, 0};
    }
    return index;
}

void tree_branch(struct tree *tree, uint8_t node)
{
    tree->nodes[node].branches = true;
    tree->ends[tree->end_count++] = (struct socket){node, PORT_LEFT, 0};
    tree->ends[tree->end_count++] = (struct socket){node, PORT_RIGHT, 0};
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

// A line with no hub, whose root is its first bone.
static uint8_t tree_middle(const struct tree *tree)
{
    int lengths[2] = {0, 0};
    for (uint8_t i = 1; i < tree->count; i++)
        lengths[tree->nodes[i].end]++;
    uint8_t middle = tree->ends[lengths[1] > lengths[0]].node;
    for (int steps = tree->count / 2; steps > 0 && middle != tree->root; steps--)
        middle = tree->nodes[middle].on.node;
    return middle;
}

void tree_centre(struct tree *tree)
{
    uint8_t centre = tree->hub != NO_PIECE ? tree->hub : tree_middle(tree);
    if (centre == tree->root)
        return;
    tree->reversed = tree->nodes[centre].end == 0;
    tree_drop_back_port(tree);
    struct socket on = {NO_PIECE, PORT_FRONT, 0};
    for (uint8_t index = centre; index != NO_PIECE;) {
        struct node *node = &tree->nodes[index];
        uint8_t next = node->on.node;
        if (index != centre && (index != tree->root || !tree->reversed)) {
            node->far = node->near;
            node->near = (uint8_t)(bone_pips(node->bone) - node->far);
        }
        node->on = on;
        on = (struct socket){index, index == centre ? PORT_BACK : PORT_FRONT, 0};
        index = next;
    }
    tree->root = centre;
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

void tree_gather(const struct tree *tree, const struct piece *by_node, struct picture *picture)
{
    uint8_t pieces[MAX_BONES] = {0};
    for (uint8_t i = 0; i < tree->count; i++) {
        pieces[i] = i == tree->root ? NO_PIECE : pieces[tree->nodes[i].on.node];
        if (by_node[i].cells.width == 0)
            continue;
        picture->pieces[picture->count] = by_node[i];
        picture->pieces[picture->count].joined = pieces[i];
        picture->folded += by_node[i].folded;
        pieces[i] = picture->count++;
    }
    picture->end_count = tree->end_count;
    for (uint8_t end = 0; end < tree->end_count; end++)
        picture->tips[end] = pieces[tree->ends[end].node];
}
