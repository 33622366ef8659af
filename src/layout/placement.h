// The ways in which one bone can lie against another: straight on, round a corner, or across.
#pragma once

#include "collide/box.h"
#include "layout/parts/tree.h"

// Each is a quarter turn clockwise from the one before, so a port's heading is its bone's heading plus the port.
enum SMALL heading { HEADING_EAST, HEADING_SOUTH, HEADING_WEST, HEADING_NORTH, HEADING_NONE };

enum SMALL piece_shape {
    SHAPE_ALONG,
    SHAPE_ACROSS,
    SHAPE_BRANCH, // across, with its tips kept for other arms
    SHAPE_NAME,   // the square where an end's name goes
    SHAPE_SMALL_NAME,
};

// Where a piece lies, and where the line means to go from there.
struct placement {
    struct vector centre;
    enum piece_shape shape;
    enum heading heading; // of the line through it
    enum heading drift;   // north or south: the way to turn at the side of the table
    enum heading sweep;   // east or west: the way to turn back after that
    // On a hub, and on two opposite arms until they turn: the one way that they may. Since both turn to the same side,
    // one turns left and the other right, and four arms can never make a swastika.
    enum heading fan;
    bool radial; // arms keep heading away from the centre instead of winding to and fro
};

enum { MAX_PLACEMENTS = 5 };

struct placements {
    int count;
    struct placement each[MAX_PLACEMENTS];
};

// Every way to lay a shape against a socket of `from`, best-looking first.
void placement_list(const struct placement *from, struct socket socket, enum piece_shape shape,
                    struct placements *list);

enum piece_shape placement_shape_of(const struct node *node);
struct vector placement_step(enum heading heading);

// For a bone, its own x runs from its near half to its far half.
struct box placement_box(const struct placement *placement);
struct bounds placement_bounds(const struct placement *placement);

static inline enum heading heading_turn(enum heading heading, int quarters)
{
    return (enum heading)((heading + quarters) & 3);
}

static inline bool heading_is_level(enum heading heading)
{
    return heading % 2 == 0;
}
