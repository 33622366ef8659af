// A list of the ends, for a table too small to draw them all.
#pragma once

#include "layout/parts/tree.h"

// The columns of an end's name, and of the number before it where there is no bone.
enum { ENTRY_PART_WIDTH = 3 };

// An entry for each named end below the top row: as many of its newest bones as there is room for, then its name.
void end_list_picture(const struct tree *tree, uint8_t named_ends, struct layout_size size, struct picture *picture);
