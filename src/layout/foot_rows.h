// Chickenfoot drawn with a row for each end, for when its arms cannot wind round each other. The arms run left and
// right from the engine, and each double stands as tall as it must to touch all its toes.
#pragma once

#include "layout/scale.h"
#include "layout/tree.h"

// Where a blank row parts one toe or arm from the next.
enum spacing { SPACING_NONE, SPACING_FEET, SPACING_ALL };

// What is chosen once and then kept for as long as it fits, so that bones stay where they lie.
struct foot_rows {
    const struct scale *scale;
    enum spacing spacing;
    int col;                  // the engine's
    unsigned leftward;        // a bit for each arm that runs left
    uint8_t folds[MAX_BONES]; // by a segment's first node: how many of its oldest bones are folded
};

// Chooses anew, with the arms on their old sides if that does as well. A zeroed plan has no old sides. False if the
// tree does not fit however it is folded.
bool foot_rows_plan(struct foot_rows *plan, const struct tree *tree, uint8_t set, struct layout_size size);

// False, with the picture untouched, if the tree has outgrown the plan.
bool foot_rows_picture(const struct foot_rows *plan, const struct tree *tree, struct layout_size size,
                       struct picture *picture);
