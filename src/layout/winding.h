// A tree of bones wound round the table at one scale.
#pragma once

#include "layout/parts/occupancy.h"
#include "layout/parts/scale.h"
#include "layout/placement.h"

struct winding {
    const struct scale *scale;
    struct tree tree;
    struct placement placements[MAX_BONES]; // of each node that is not hidden
    int footprints[MAX_BONES];              // likewise
    struct placement names[MAX_ENDS];
    struct occupancy occupancy; // holds the nodes, and not the names
};

// Finds a place for the tree's newest node, and for every end's name, without moving another node. After a failure
// the winding is of no more use.
bool winding_extend(struct winding *winding);

// Finds a place for every end's name.
bool winding_name_ends(struct winding *winding);

void winding_picture(const struct winding *winding, struct picture *picture);

static inline enum piece_shape winding_name_shape(const struct winding *winding)
{
    return scale_has_pips(winding->scale) ? SHAPE_SMALL_NAME : SHAPE_NAME;
}
