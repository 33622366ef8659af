#include "collide/sentries.h"

#include "base/memory.h"

#include <stdlib.h>

void sentries_post(struct sentries *sentries, const struct shape *shape, double spacing, double tolerance)
{
    *sentries = (struct sentries){.shape = shape};
    size_t capacity = 0;
    for (size_t i = 0; i < shape->corner_count; i++) {
        struct vector start = shape_inset_corner(shape, i, tolerance);
        struct vector side = vector_subtract(shape_inset_corner(shape, i + 1, tolerance), start);
        size_t count = (size_t)greater(ceil(vector_length(side) / spacing), 1);
        sentries->posts = memory_grow(sentries->posts, &capacity, sentries->count + count, sizeof *sentries->posts);
        for (size_t post = 0; post < count; post++)
            sentries->posts[sentries->count++] = vector_along(start, side, (double)post / (double)count);
    }
}

void sentries_free(struct sentries *sentries)
{
    free(sentries->posts);
    *sentries = (struct sentries){0};
}

bool sentries_fired(const struct sentries *sentries, size_t index, struct pose pose, const struct shape *other,
                    struct pose other_pose)
{
    return shape_contains(other, other_pose, pose_to_table(pose, sentries->posts[index]));
}

static bool sentries_any_fired(const struct sentries *sentries, struct pose pose, const struct shape *other,
                               struct pose other_pose)
{
    for (size_t i = 0; i < sentries->count; i++)
        if (sentries_fired(sentries, i, pose, other, other_pose))
            return true;
    return false;
}

bool sentries_overlap(const struct sentries *a, struct pose pose_a, const struct sentries *b, struct pose pose_b)
{
    return sentries_any_fired(a, pose_a, b->shape, pose_b) || sentries_any_fired(b, pose_b, a->shape, pose_a);
}
