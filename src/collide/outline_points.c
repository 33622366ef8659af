#include "collide/outline_points.h"

#include "base/memory.h"

#include <stdlib.h>

void outline_points_place(struct outline_points *points, const struct shape *shape, double spacing, double tolerance)
{
    *points = (struct outline_points){.shape = shape};
    size_t capacity = 0;
    for (size_t i = 0; i < shape->corner_count; i++) {
        struct vector start = shape_inset_corner(shape, i, tolerance);
        struct vector side = vector_subtract(shape_inset_corner(shape, i + 1, tolerance), start);
        size_t count = (size_t)greater(ceil(vector_length(side) / spacing), 1);
        points->each = memory_grow(points->each, &capacity, points->count + count, sizeof *points->each);
        for (size_t step = 0; step < count; step++)
            points->each[points->count++] = vector_along(start, side, (double)step / (double)count);
    }
}

void outline_points_free(struct outline_points *points)
{
    free(points->each);
    *points = (struct outline_points){0};
}

bool outline_points_inside(const struct outline_points *points, size_t index, struct pose pose,
                           const struct shape *other, struct pose other_pose)
{
    return shape_contains(other, other_pose, pose_to_table(pose, points->each[index]));
}

static bool outline_points_any_inside(const struct outline_points *points, struct pose pose, const struct shape *other,
                                      struct pose other_pose)
{
    for (size_t i = 0; i < points->count; i++)
        if (outline_points_inside(points, i, pose, other, other_pose))
            return true;
    return false;
}

bool outline_points_overlap(const struct outline_points *a, struct pose pose_a, const struct outline_points *b,
                            struct pose pose_b)
{
    return outline_points_any_inside(a, pose_a, b->shape, pose_b) ||
           outline_points_any_inside(b, pose_b, a->shape, pose_a);
}
