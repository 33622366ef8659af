// The table in continuous space, measured in bone widths, and a stack of the things that take up room on it.
#pragma once

#include "collide/box.h"

#include <stdint.h>

enum { OCCUPANCY_WORDS = 5, OCCUPANCY_CAPACITY = OCCUPANCY_WORDS * 64, OCCUPANCY_STRIPS = 64, NO_FOOTPRINT = -1 };

struct footprint {
    struct bounds bounds;
    int on; // the footprint that it is laid against, or NO_FOOTPRINT
};

struct occupancy {
    struct bounds table;
    int crowded; // a footprint whose neighbours may touch each other, or NO_FOOTPRINT
    int count;
    struct footprint footprints[OCCUPANCY_CAPACITY];
    // A bit for each footprint in each strip of the table, so that a test need only look at those nearby.
    uint64_t columns[OCCUPANCY_WORDS][OCCUPANCY_STRIPS], rows[OCCUPANCY_WORDS][OCCUPANCY_STRIPS];
};

void occupancy_begin(struct occupancy *occupancy, struct bounds table);

// Whether a footprint is on the table, overlaps nothing, and stays clear of all but the one it is laid against: bones
// that touch would seem to be joined.
bool occupancy_has_room(const struct occupancy *occupancy, struct footprint footprint);

void occupancy_push(struct occupancy *occupancy, struct footprint footprint);

// Takes away all but the first `count` footprints.
void occupancy_keep(struct occupancy *occupancy, int count);

void occupancy_move(struct occupancy *occupancy, struct vector step);
