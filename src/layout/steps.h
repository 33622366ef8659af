// A tree written out as a list of things to place: its bones, and on every end some imaginary bones and a name.
#pragma once

#include "layout/parts/occupancy.h"
#include "layout/placement.h"

// A run is the pieces from one branch to the next branch or to an end. It is known by its first node or, if it has no
// bones yet, by MAX_BONES plus its end.
enum { MAX_RUNS = MAX_BONES + MAX_ENDS, MOST_ARMS = 6 };

struct step {
    struct socket socket;
    enum piece_shape shape;
    uint8_t node; // NO_PIECE for an imaginary bone or a name
    uint8_t run;
    int on; // an earlier step, or NO_FOOTPRINT
};

struct steps {
    int count; // may pass OCCUPANCY_CAPACITY, and then the list is of no use
    struct step each[OCCUPANCY_CAPACITY];

    const struct tree *tree;
    int headroom;
    enum piece_shape name;
    uint8_t child_counts[MAX_BONES],
        children[MAX_BONES][MOST_ARMS]; // the nodes and ends on each node, named as runs are
    int priorities[MAX_RUNS], promotions;
};

// Short runs come first, so that long ones wind round them.
void steps_begin(struct steps *steps, const struct tree *tree, int headroom, enum piece_shape name);

// Lists the steps again, with the run of one of them as early as it can be.
void steps_promote(struct steps *steps, int index);
