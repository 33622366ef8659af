// Scatters equal boxes over a table, so that none overlaps another or the edge. The table runs from 0,0.
#pragma once

#include "base/rng.h"
#include "collide/pairs.h"

// No overlap is left deeper than this.
#define SCATTER_SLOP 0.009

// Above this share of the table, boxes no longer find room by being pushed.
#define SCATTER_MOST_COVERAGE 0.8

struct scatter {
    struct box *boxes;
    uint16_t count;
    struct vector table;
    uint32_t sweeps;    // made so far
    uint32_t sweep_cap; // at which the boxes are laid in loose rows instead

    struct rng rng;
    struct pairs pairs;
    uint32_t *moved_in; // the sweep in which each box last moved
};

// A table of which the boxes cover `coverage`, up to SCATTER_MOST_COVERAGE. Its width is as near to `aspect` times
// its height as leaves room to lay the boxes in rows, which is what makes every scatter on it end.
struct vector scatter_table(uint16_t count, struct vector half, double coverage, double aspect);

// Drops each box at a random pose on a table from scatter_table.
void scatter_start(struct scatter *scatter, uint16_t count, struct vector half, struct vector table, struct rng rng);
void scatter_free(struct scatter *scatter);

// Pushes each overlapping pair apart once. Returns false when nothing had to move.
bool scatter_sweep(struct scatter *scatter);

// Sweeps until nothing has to move.
void scatter_settle(struct scatter *scatter);
