// A tree of bones spread out on the table at one scale.
#pragma once

#include "layout/ground.h"
#include "layout/scale.h"
#include "layout/stance.h"

struct spread {
    const struct scale *scale;
    struct tree tree;
    struct stance stances[MAX_BONES]; // of each node that is not hidden
    int plots[MAX_BONES];             // likewise
    struct stance names[MAX_ENDS];
    struct ground ground; // holds the nodes, and not the names
};

// Finds a place for the tree's newest node, and for every end's name, without moving another node. After a failure
// the spread is of no more use.
bool spread_extend(struct spread *spread);

// Finds a place for every end's name.
bool spread_name_ends(struct spread *spread);

void spread_picture(const struct spread *spread, struct picture *picture);

static inline enum shape spread_name_shape(const struct spread *spread)
{
    return scale_has_pips(spread->scale) ? SHAPE_SMALL_NAME : SHAPE_NAME;
}
