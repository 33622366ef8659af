// A tree of bones spread out on the table at one scale.
#pragma once

#include "layout/occupancy.h"
#include "layout/placement.h"
#include "layout/scale.h"

struct spread {
    const struct scale *scale;
    struct tree tree;
    struct placement placements[MAX_BONES]; // of each node that is not hidden
    int footprints[MAX_BONES];              // likewise
    struct placement names[MAX_ENDS];
    struct occupancy occupancy; // holds the nodes, and not the names
};

// Finds a place for the tree's newest node, and for every end's name, without moving another node. After a failure
// the spread is of no more use.
bool spread_extend(struct spread *spread);

// Finds a place for every end's name.
bool spread_name_ends(struct spread *spread);

void spread_picture(const struct spread *spread, struct picture *picture);

static inline enum piece_shape spread_name_shape(const struct spread *spread)
{
    return scale_has_pips(spread->scale) ? SHAPE_SMALL_NAME : SHAPE_NAME;
}
