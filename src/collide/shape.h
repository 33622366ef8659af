// Flat pieces of any outline, concave ones included.
#pragma once

#include "collide/box.h"

#include <stddef.h>

enum { SHAPE_MOST_CORNERS = 32, SHAPE_MOST_PARTS = 12 };

// In its own frame, whose origin is its centre of mass.
struct shape {
    struct vector corners[SHAPE_MOST_CORNERS]; // the outline, running the way that x turns towards y
    size_t corner_count;
    struct box parts[SHAPE_MOST_PARTS]; // together they cover the shape exactly, for separating axes
    size_t part_count;
    double area;
    double inertia; // at a mass of 1 for each unit of area
    double radius;  // to the farthest corner
};

// The outline may run either way round, must not cross itself, and has sides that are square to its frame.
struct shape shape_of_outline(const struct vector *corners, size_t count);
struct shape shape_of_box(struct vector half);

// One of the parts, as it lies on the table.
static inline struct box shape_part(const struct shape *shape, struct pose pose, size_t index)
{
    const struct box *part = &shape->parts[index];
    return (struct box){{pose_to_table(pose, part->pose.centre), pose.rotation}, part->half};
}

// A corner of the outline as it would be with each side moved in by `inset`. The index wraps round.
struct vector shape_inset_corner(const struct shape *shape, size_t index, double inset);

struct bounds shape_bounds(const struct shape *shape, struct pose pose);

// Whether a point of the table lies inside the outline.
bool shape_contains(const struct shape *shape, struct pose pose, struct vector point);

// Separating axes for concave shapes: the two parts that overlap most, or are least far apart.
struct shape_meeting {
    struct overlap overlap;
    struct box first, second;
};
struct shape_meeting shape_meet(const struct shape *a, struct pose pose_a, const struct shape *b, struct pose pose_b);
