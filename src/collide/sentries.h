// A hit test for any outline: points are posted along it, and each asks whether it is inside the other shape.
// It never reports an overlap that is not there, but misses a corner that pokes in between two sentries of each.
#pragma once

#include "collide/shape.h"

struct sentries {
    const struct shape *shape;
    struct vector *posts; // in the shape's frame
    size_t count;
};

// Posts one at each corner, and more along the sides so that none is over `spacing` from the next. They stand
// `tolerance` inside the outline: so shapes that only touch fire none, and two at the same pose fire all. With a
// negative tolerance they stand outside, and fire at what comes near.
void sentries_post(struct sentries *sentries, const struct shape *shape, double spacing, double tolerance);
void sentries_free(struct sentries *sentries);

// Whether one sentry, on a shape at `pose`, is inside the other shape.
bool sentries_fired(const struct sentries *sentries, size_t index, struct pose pose, const struct shape *other,
                    struct pose other_pose);

// Whether any of either shape's sentries is inside the other. One way alone misses a corner that pokes into a side,
// and a shape that lies wholly within the other.
bool sentries_overlap(const struct sentries *a, struct pose pose_a, const struct sentries *b, struct pose pose_b);
