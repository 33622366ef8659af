// Mexican Train needs no planning: its picture follows from the tree alone.
#include "layout/layout_family.h"

static void train_open_tree(struct tree *tree, const struct position *opening)
{
    tree_add_engine(tree, opening->engine);
    tree->end_count = (uint8_t)(opening->rules.players + 1);
}

static void train_add_play(struct tree *tree, struct move move, const struct position *after)
{
    (void)after;
    tree_add(tree, move, bone_is_double(move.bone));
}

static enum picture_form train_plan(struct layout *layout)
{
    (void)layout;
    return PICTURE_TRAIN_ROWS; // or sides, where those show as much
}

const struct layout_family train_layout = LAYOUT_FAMILY(.open_tree = train_open_tree, .add_play = train_add_play,
                                                        .named_ends = layout_existing_ends, .plan = train_plan);
