// Where the boneyard lies on the felt: loosely, in a corner that the laid bones leave free. It follows from the picture
// and the count alone, so it tells nothing of which bone is which.
#pragma once

#include "layout/parts/picture.h"

struct boneyard {
    struct rect label;
    uint8_t count;
    struct rect bones[MAX_BONES]; // the last is drawn first, and the others stay where they are
};

// False if no corner has room for them all.
bool boneyard_place(const struct picture *picture, struct layout_size size, uint8_t count, int label_width,
                    struct boneyard *yard);
