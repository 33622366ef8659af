// The table in continuous space, measured in bone widths, and a stack of the things that take up room on it.
#pragma once

#include "collide/box.h"

#include <stdint.h>

enum { GROUND_WORDS = 5, GROUND_CAPACITY = GROUND_WORDS * 64, GROUND_STRIPS = 64, NO_PLOT = -1 };

struct plot {
    struct bounds bounds;
    int on; // the plot that it is laid against, or NO_PLOT
};

struct ground {
    struct bounds table;
    int crowded; // a plot whose neighbours may touch each other, or NO_PLOT
    int count;
    struct plot plots[GROUND_CAPACITY];
    // A bit for each plot in each strip of the table, so that a test need only look at those nearby.
    uint64_t columns[GROUND_WORDS][GROUND_STRIPS], rows[GROUND_WORDS][GROUND_STRIPS];
};

void ground_begin(struct ground *ground, struct bounds table);

// Whether a plot is on the table, overlaps nothing, and stays clear of all but the one it is laid against: bones that
// touch would seem to be joined.
bool ground_has_room(const struct ground *ground, struct plot plot);

void ground_push(struct ground *ground, struct plot plot);

// Takes away all but the first `count` plots.
void ground_keep(struct ground *ground, int count);
