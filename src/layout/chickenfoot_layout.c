// Chickenfoot's arms wind outwards while they can. Then each end gets a row, and at last the ends are only listed.
#include "layout/layout_family.h"
#include "layout/relayout.h"

#include <string.h>
#include <sys/param.h>

enum { LAST_ATTEMPTS = 60 }; // before the feet give up their shape for the rest of the round

static void chickenfoot_open_tree(struct tree *tree, const struct position *opening)
{
    int8_t lane = opening->rules.arms > 4 ? 1 : 0;
    const struct socket arms[] = {{0, PORT_BACK, lane}, {0, PORT_FRONT, (int8_t)-lane},
                                  {0, PORT_LEFT, 0},    {0, PORT_RIGHT, 0},
                                  {0, PORT_BACK, -1},   {0, PORT_FRONT, 1}};
    tree_add_engine(tree, opening->engine);
    memcpy(tree->ends, arms, sizeof arms);
    tree->end_count = opening->rules.arms;
}

static void chickenfoot_add_play(struct tree *tree, struct move move, const struct position *after)
{
    uint8_t node = tree_add(tree, move, bone_is_double(move.bone));
    if (after->foot.owed == 0)
        tree->end_count = after->end_count;
    else if (bone_is_double(move.bone))
        tree_branch(tree, node);
}

static uint8_t chickenfoot_named_ends(const struct position *position)
{
    return (uint8_t)(position->end_count + (position->foot.owed > 0 && position->foot.end == position->end_count));
}

static enum picture_form chickenfoot_plan(struct layout *layout)
{
    const struct tree *tree = &layout->tree;
    struct relayout_terms terms = {layout->size, layout->opening.rules.set, relayout_usual_attempts(tree), true};
    if (terms.set > 9)
        terms.attempts = terms.attempts * 2 / 3;
    int headroom = MIN(tree->end_count > 8 ? 1 : 2, bones_in_set(terms.set) - tree->count);
    struct relayout_terms last_try = {terms.size, terms.set, LAST_ATTEMPTS, true};
    if (layout->form == PICTURE_WINDING &&
        (relayout_whole(&layout->winding, tree, terms, headroom) || relayout(&layout->winding, last_try, 0)))
        return PICTURE_WINDING;
    bool has_rows = foot_rows_plan(&layout->foot_rows, tree, terms.set, layout->size) &&
                    foot_rows_picture(&layout->foot_rows, tree, layout->size, &layout->picture);
    return has_rows ? PICTURE_FOOT_ROWS : PICTURE_END_LIST;
}

const struct layout_family chickenfoot_layout =
    LAYOUT_FAMILY(.open_tree = chickenfoot_open_tree, .add_play = chickenfoot_add_play,
                  .named_ends = chickenfoot_named_ends, .plan = chickenfoot_plan);
