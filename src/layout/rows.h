// The pictures that are made of rows: Mexican Train, and the list of ends.
#pragma once

#include "layout/tree.h"

// Columns that Mexican Train keeps left of its bones for names, counts and marks; fewer on a narrow table.
enum { WIDE_TRAINS = 64, NARROW_HEADING = 21, WIDE_HEADING = 33, ROOMY_TRAINS = 110, ROOMY_HEADING = 39 };

// The columns of an end's name in the list, and of the number before it where there is no bone.
enum { ENTRY_PART_WIDTH = 3 };

// The top row is left for the headings and the engine. A train's newest bones are in sight, and after them is room for
// one more. `next` is a play to put in that room, or NULL.
void rows_of_trains(const struct tree *tree, uint8_t set, struct layout_size size, const struct move *next,
                    struct picture *picture);

// An entry for each named end below the top row: as many of its newest bones as there is room for, then its name.
void rows_of_ends(const struct tree *tree, const struct position *position, struct layout_size size,
                  struct picture *picture);
