// Rectangles at any angle, and the two ways to tell whether they overlap: bounding boxes and separating axes.
//
// Touching is not overlapping. Every test takes a `tolerance`, and an overlap no deeper than that does not count.
// A negative tolerance asks for a gap of that size.
#pragma once

#include "collide/vector.h"

#include <stdbool.h>

// Enough to absorb rounding, for shapes that are meant to touch.
#define TOUCHING 1e-9

struct box {
    struct pose pose;
    struct vector half; // half the length along its own x, and half the width along its own y
};

// A rectangle square to the table.
struct bounds {
    struct vector least, most;
};

// The shortest way to part two shapes: move the second by `depth` along `normal`.
struct overlap {
    double depth;         // negative when they are apart along `normal`
    struct vector normal; // of length 1, from the first towards the second
    bool on_second;       // whether `normal` is square to a side of the second, rather than of the first
};

// How far a box reaches from its centre along the table's x and y.
static inline struct vector box_reach(const struct box *box)
{
    double cosine = fabs(box->pose.rotation.cosine), sine = fabs(box->pose.rotation.sine);
    return (struct vector){cosine * box->half.x + sine * box->half.y, sine * box->half.x + cosine * box->half.y};
}

static inline struct bounds box_bounds(const struct box *box)
{
    struct vector reach = box_reach(box);
    return (struct bounds){vector_subtract(box->pose.centre, reach), vector_add(box->pose.centre, reach)};
}

static inline struct bounds bounds_grow(struct bounds bounds, double margin)
{
    struct vector corner = {margin, margin};
    return (struct bounds){vector_subtract(bounds.least, corner), vector_add(bounds.most, corner)};
}

// Exact only for unturned boxes; for the rest, a quick way to rule a pair out.
static inline bool bounds_overlap(struct bounds a, struct bounds b, double tolerance)
{
    return lesser(lesser(a.most.x - b.least.x, b.most.x - a.least.x),
                  lesser(a.most.y - b.least.y, b.most.y - a.least.y)) > tolerance;
}

static inline bool bounds_within(struct bounds inner, struct bounds outer, double tolerance)
{
    return greater(greater(outer.least.x - inner.least.x, inner.most.x - outer.most.x),
                   greater(outer.least.y - inner.least.y, inner.most.y - outer.most.y)) <= tolerance;
}

// The outline counts as inside.
static inline bool box_contains(const struct box *box, struct vector point)
{
    struct vector local = pose_to_local(box->pose, point);
    return fabs(local.x) <= box->half.x && fabs(local.y) <= box->half.y;
}

// The corners in order round the outline.
void box_corners(const struct box *box, struct vector corners[static 4]);

// Separating axes: exact at any angle.
bool box_overlaps(const struct box *a, const struct box *b, double tolerance);

// The axis along which the boxes overlap least, or lie farthest apart.
struct overlap box_overlap(const struct box *a, const struct box *b);
