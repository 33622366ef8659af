#include "collide/samples.h"

#include "base/memory.h"
#include "collide/arrange.h"

#include <string.h>

struct polygon {
    struct vector points[16];
    size_t count;
};

struct pose sample_degrees(double x, double y, double degrees)
{
    return pose_at(x, y, degrees / 90 * M_PI_2);
}

struct box sample_bone(double x, double y, double degrees)
{
    return (struct box){sample_degrees(x, y, degrees), BONE_HALF};
}

double sample_between(struct rng *rng, double least, double most)
{
    return least + rng_unit(rng) * (most - least);
}

struct pose sample_pose(struct rng *rng, double spread)
{
    double x = sample_between(rng, -spread, spread);
    double y = sample_between(rng, -spread, spread);
    return pose_at(x, y, sample_between(rng, -M_PI, M_PI));
}

struct shape sample_cup(void)
{
    const struct vector outline[] = {{0, 0}, {0, 2.5}, {3, 2.5}, {3, 0}, {2.4, 0}, {2.4, 1.9}, {0.6, 1.9}, {0.6, 0}};
    return shape_of_outline(outline, COUNT_OF(outline));
}

static struct polygon sample_outline(const struct box *box)
{
    struct polygon polygon = {.count = 4};
    box_corners(box, polygon.points);
    return polygon;
}

// Positive on the inner side of the line.
static double sample_side(struct vector from, struct vector to, struct vector point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static void sample_cut(struct polygon *polygon, struct vector from, struct vector to)
{
    const struct polygon whole = *polygon;
    polygon->count = 0;
    for (size_t i = 0; i < whole.count; i++) {
        struct vector p = whole.points[i], q = whole.points[i + 1 < whole.count ? i + 1 : 0];
        double side_p = sample_side(from, to, p), side_q = sample_side(from, to, q);
        if (side_p >= 0)
            polygon->points[polygon->count++] = p;
        if ((side_p >= 0) != (side_q >= 0))
            polygon->points[polygon->count++] = vector_along(p, vector_subtract(q, p), side_p / (side_p - side_q));
    }
}

double sample_shared_area(const struct box *a, const struct box *b)
{
    struct polygon shared = sample_outline(a), knife = sample_outline(b);
    for (size_t i = 0; i < 4; i++)
        sample_cut(&shared, knife.points[i], knife.points[(i + 1) % 4]);
    double area = 0;
    for (size_t i = 2; i < shared.count; i++)
        area += sample_side(shared.points[0], shared.points[i - 1], shared.points[i]) / 2;
    return area;
}

double sample_depth(const struct box *a, const struct box *b)
{
    const struct polygon outlines[] = {sample_outline(a), sample_outline(b)};
    double least = INFINITY;
    for (size_t side = 0; side < 8; side++) {
        struct vector from = outlines[side / 4].points[side % 4], to = outlines[side / 4].points[(side + 1) % 4];
        double deepest = -INFINITY;
        for (size_t corner = 0; corner < 4; corner++)
            deepest = greater(deepest, sample_side(from, to, outlines[1 - side / 4].points[corner]));
        least = lesser(least, deepest / vector_length(vector_subtract(to, from)));
    }
    return least;
}

double sample_worst_overlap(const struct box *boxes, size_t count, struct vector table)
{
    double worst = 0;
    for (size_t i = 0; i < count; i++) {
        struct polygon outline = sample_outline(&boxes[i]);
        for (size_t corner = 0; corner < 4; corner++) {
            struct vector point = outline.points[corner];
            if (!(point.x >= 0 && point.x <= table.x && point.y >= 0 && point.y <= table.y))
                return INFINITY;
        }
        for (size_t j = 0; j < i; j++) {
            struct vector apart = vector_subtract(boxes[i].pose.centre, boxes[j].pose.centre);
            if (vector_dot(apart, apart) < 4 * vector_dot(boxes[i].half, boxes[i].half))
                worst = greater(worst, sample_depth(&boxes[i], &boxes[j]));
        }
    }
    return worst;
}

uint64_t sample_hash(uint64_t hash, struct pose pose)
{
    uint64_t bits[4];
    memcpy(bits, &pose, sizeof bits);
    for (size_t i = 0; i < COUNT_OF(bits); i++)
        hash = rng_mix(hash ^ bits[i]);
    return hash;
}

void sample_throw_all(struct motion *motion, const struct shape *bone, const struct shape *cup, uint64_t seed)
{
    struct rng rng = rng_stream(seed, 0);
    for (size_t i = 0; i < motion->count; i++)
        motion->bodies[i].lifted = true;
    for (size_t i = 0; i < motion->count; i++) {
        struct body *body = &motion->bodies[i];
        *body = (struct body){.shape = i % 6 ? bone : cup, .pose = sample_pose(&rng, motion->table.y / 2)};
        body->pose.centre = vector_along(body->pose.centre, motion->table, 0.5);
        arrange_set_down(motion, body, 0);
        body->velocity = vector_turn((struct vector){MOTION_TOP_SPEED, 0}, sample_pose(&rng, 1).rotation);
        body->spin = sample_between(&rng, -MOTION_TOP_SPIN, MOTION_TOP_SPIN);
    }
}

double sample_worst_contact(const struct motion *motion)
{
    double worst = 0;
    for (const struct body *a = motion->bodies; a < motion->bodies + motion->count; a++) {
        struct bounds bounds = shape_bounds(a->shape, a->pose);
        worst = greater(worst, greater(-bounds.least.x, motion->open_top ? 0 : -bounds.least.y));
        worst = greater(worst, greater(bounds.most.x - motion->table.x, bounds.most.y - motion->table.y));
        for (const struct body *b = motion->bodies; b < a; b++)
            if (vector_length(vector_subtract(a->pose.centre, b->pose.centre)) < a->shape->radius + b->shape->radius)
                worst = greater(worst, shape_meet(a->shape, a->pose, b->shape, b->pose).overlap.depth);
    }
    return worst;
}
