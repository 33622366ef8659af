// Mexican Train on a roomy table: the station in the middle, and the trains winding out to both sides.
#pragma once

#include "layout/parts/tree.h"

// False, with the picture untouched, if the table is too small for that, or would fold more than `most_folded` bones.
bool train_sides_picture(const struct tree *tree, uint8_t set, struct layout_size size, int most_folded,
                         struct picture *picture);
