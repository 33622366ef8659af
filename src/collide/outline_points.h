// A hit test for any outline: points are spaced along it, and each asks whether it is inside the other shape.
// It never reports an overlap that is not there, but misses a corner that pokes in between two points of each.
#pragma once

#include "collide/shape.h"

struct outline_points {
    const struct shape *shape;
    struct vector *each; // in the shape's frame
    size_t count;
};

// Puts one at each corner, and more along the sides so that none is over `spacing` from the next. They lie
// `tolerance` inside the outline: so shapes that only touch have none inside the other, and two at one pose all. With a
// negative tolerance they lie outside, and find what comes near.
void outline_points_place(struct outline_points *points, const struct shape *shape, double spacing, double tolerance);
void outline_points_free(struct outline_points *points);

// Whether one point, on a shape at `pose`, is inside the other shape.
bool outline_points_inside(const struct outline_points *points, size_t index, struct pose pose,
                           const struct shape *other, struct pose other_pose);

// Whether any of either shape's points is inside the other. One way alone misses a corner that pokes into a side,
// and a shape that lies wholly within the other.
bool outline_points_overlap(const struct outline_points *a, struct pose pose_a, const struct outline_points *b,
                            struct pose pose_b);
