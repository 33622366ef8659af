// Two convex shapes are apart if their shadows on some side's normal are apart. For two boxes that is four axes:
// see the second from the first's frame and compare along x and y, then the first from the second's.
#include "collide/box.h"

void box_corners(const struct box *box, struct vector corners[static 4])
{
    struct vector half = box->half;
    corners[0] = pose_to_table(box->pose, half);
    corners[1] = pose_to_table(box->pose, (struct vector){-half.x, half.y});
    corners[2] = pose_to_table(box->pose, (struct vector){-half.x, -half.y});
    corners[3] = pose_to_table(box->pose, (struct vector){half.x, -half.y});
}

// How deep the shadows overlap on the two axes of `own`, where `other` is turned by `turn` and lies at `offset`.
static inline struct vector box_shadows(const struct box *own, const struct box *other, struct rotation turn,
                                        struct vector offset)
{
    struct vector reach = box_reach(&(struct box){.pose.rotation = turn, .half = other->half});
    return (struct vector){own->half.x + reach.x - fabs(offset.x), own->half.y + reach.y - fabs(offset.y)};
}

// All four axes are worked out: stopping at the first that separates costs more in mispredicted branches.
bool box_overlaps(const struct box *a, const struct box *b, double tolerance)
{
    struct vector apart = vector_subtract(b->pose.centre, a->pose.centre);
    struct rotation turn = rotation_between(a->pose.rotation, b->pose.rotation);
    struct vector on_a = box_shadows(a, b, turn, vector_unturn(apart, a->pose.rotation));
    struct vector on_b = box_shadows(b, a, turn, vector_unturn(apart, b->pose.rotation));
    return lesser(lesser(on_a.x, on_a.y), lesser(on_b.x, on_b.y)) > tolerance;
}

struct overlap box_overlap(const struct box *a, const struct box *b)
{
    struct vector apart = vector_subtract(b->pose.centre, a->pose.centre);
    struct rotation of_a = a->pose.rotation, of_b = b->pose.rotation, turn = rotation_between(of_a, of_b);
    struct vector on_a = box_shadows(a, b, turn, vector_unturn(apart, of_a));
    struct vector on_b = box_shadows(b, a, turn, vector_unturn(apart, of_b));
    double least_a = lesser(on_a.x, on_a.y), least_b = lesser(on_b.x, on_b.y);

    // Picked by index, since no branch predictor can guess which axis wins.
    const struct vector axes[2][2] = {{{of_a.cosine, of_a.sine}, {-of_a.sine, of_a.cosine}},
                                      {{of_b.cosine, of_b.sine}, {-of_b.sine, of_b.cosine}}};
    const bool across[2] = {on_a.y < on_a.x, on_b.y < on_b.x};
    bool on_second = least_b < least_a;
    struct vector axis = axes[on_second][across[on_second]];
    return (struct overlap){lesser(least_a, least_b), vector_scale(axis, copysign(1, vector_dot(axis, apart))),
                            on_second};
}
