// Mexican Train drawn with a row for each train.
#pragma once

#include "layout/tree.h"

// Columns that Mexican Train keeps left of its bones for names, counts and marks; fewer on a narrow table.
enum { WIDE_TRAINS = 64, NARROW_HEADING = 21, WIDE_HEADING = 33, ROOMY_TRAINS = 110, ROOMY_HEADING = 39 };

// The top row is left for the headings and the engine. A train's newest bones are in sight, and after them is room for
// one more. `next` is a play to put in that room, or NULL.
void train_rows_picture(const struct tree *tree, uint8_t set, struct layout_size size, const struct move *next,
                        struct picture *picture);
