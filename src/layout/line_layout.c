// A line winds round the table. Where it cannot, the middles of its longest arms are folded.
#include "layout/layout_family.h"
#include "layout/relayout.h"

#include <sys/param.h>

enum { LAST_ATTEMPTS = 2000 }; // a line must be drawn

static void line_open_tree(struct tree *tree, const struct position *opening)
{
    (void)tree, (void)opening;
}

static void line_add_play(struct tree *tree, struct move move, const struct position *after)
{
    bool across = bone_is_double(move.bone) && !after->rules.match_sum;
    uint8_t node = tree_add(tree, move, across);
    if (after->rules.spinner && across && tree->hub == NO_PIECE) {
        tree->hub = node;
        tree_branch(tree, node);
    }
}

static bool line_fold(struct layout *layout, struct relayout_terms terms, int headroom)
{
    struct winding *winding = &layout->winding;
    int tried = layout->tree.count;
    terms.attempts = RELAYOUT_FEW_ATTEMPTS;
    for (int longest = layout->longest > 0 ? layout->longest + 1 : layout->tree.count; longest >= 2; longest--) {
        winding->tree = layout->tree;
        tree_centre(&winding->tree);
        int pieces = tree_fold(&winding->tree, longest);
        if (longest > 2 && pieces > tried - MAX(tried / 6, 1))
            continue;
        tried = pieces;
        layout->longest = longest;
        if (relayout(winding, terms, headroom))
            return true;
    }
    if (headroom > 1 && relayout(winding, terms, 1))
        return true;
    terms.attempts = LAST_ATTEMPTS;
    return relayout(winding, terms, 0);
}

static enum picture_form line_plan(struct layout *layout)
{
    const struct tree *tree = &layout->tree;
    struct relayout_terms terms = {layout->size, layout->opening.rules.set, relayout_usual_attempts(tree), false};
    int headroom = MIN(tree->end_count > 2 ? 3 : 5, bones_in_set(terms.set) - tree->count);
    bool is_whole = layout->longest == 0 && relayout_whole(&layout->winding, tree, terms, headroom);
    return is_whole || line_fold(layout, terms, headroom) ? PICTURE_WINDING : PICTURE_END_LIST;
}

const struct layout_family line_layout = LAYOUT_FAMILY(.open_tree = line_open_tree, .add_play = line_add_play,
                                                       .named_ends = layout_existing_ends, .plan = line_plan);
