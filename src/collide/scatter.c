// Drop every box at a random pose, then sweep: push each overlapping pair apart at the deepest corner, sharing the
// push between sliding and turning. A jam is broken by dropping one of its boxes anew. At the cap on sweeps the boxes
// are laid in loose rows, for which the table always has room.
#include "collide/scatter.h"

#include "base/memory.h"

#include <stdlib.h>

// Pushing further than the overlap leaves room for the next push, and settles many times sooner.
#define OVERSHOOT 1.8

// Boxes are pushed to this far inside the edge, and left alone from half as far.
#define RIM 0.004

enum { SWEEP_CAP = 4000, SWEEPS_TO_A_JAM = 100 };

// The room that a box needs in a row.
static struct vector scatter_slot(struct vector half)
{
    return (struct vector){2 * (half.x + 2 * RIM), 2 * (half.y + 2 * RIM)};
}

struct vector scatter_table(uint16_t count, struct vector half, double coverage, double aspect)
{
    struct vector slot = scatter_slot(half);
    double area = count * 4 * half.x * half.y / coverage, wanted = sqrt(area / aspect), best = INFINITY;
    for (int rows = 1; rows <= count; rows++) {
        int in_a_row = (count + rows - 1) / rows;
        double lowest = rows * slot.y, highest = area / (in_a_row * slot.x);
        double height = clamped(wanted, lowest, highest);
        if (lowest <= highest && fabs(height - wanted) < fabs(best - wanted))
            best = height;
    }
    return (struct vector){area / best, best};
}

// From -1 to 1.
static double scatter_either_way(struct scatter *scatter)
{
    return 2 * rng_unit(&scatter->rng) - 1;
}

// Puts a box anywhere in the area of `size` round `middle`, within it if its angle allows.
static void scatter_place(struct scatter *scatter, struct box *box, struct vector middle, struct vector size)
{
    struct vector reach = box_reach(box);
    box->pose.centre.x = middle.x + scatter_either_way(scatter) * greater(size.x / 2 - reach.x - RIM, 0);
    box->pose.centre.y = middle.y + scatter_either_way(scatter) * greater(size.y / 2 - reach.y - RIM, 0);
}

static void scatter_drop(struct scatter *scatter, size_t index)
{
    struct box *box = &scatter->boxes[index];
    box->pose.rotation = rotation_of(scatter_either_way(scatter) * M_PI);
    scatter_place(scatter, box, vector_scale(scatter->table, 0.5), scatter->table);
    scatter->moved_in[index] = scatter->sweeps;
}

void scatter_start(struct scatter *scatter, uint16_t count, struct vector half, struct vector table, struct rng rng)
{
    *scatter = (struct scatter){
        .boxes = memory_allocate(count, sizeof *scatter->boxes),
        .count = count,
        .table = table,
        .sweep_cap = SWEEP_CAP,
        .rng = rng,
        .moved_in = memory_allocate(count, sizeof *scatter->moved_in),
    };
    pairs_init(&scatter->pairs, count);
    for (size_t i = 0; i < count; i++) {
        scatter->boxes[i].half = half;
        scatter_drop(scatter, i);
    }
}

void scatter_free(struct scatter *scatter)
{
    free(scatter->boxes);
    free(scatter->moved_in);
    pairs_free(&scatter->pairs);
    *scatter = (struct scatter){0};
}

// From a box's centre to its corner that lies farthest in a direction.
static inline struct vector scatter_corner(const struct box *box, struct vector direction)
{
    struct vector local = vector_unturn(direction, box->pose.rotation);
    return vector_turn((struct vector){copysign(box->half.x, local.x), copysign(box->half.y, local.y)},
                       box->pose.rotation);
}

// How readily a box turns, next to how readily it slides: its mass over its inertia.
static double scatter_agility(const struct box *box)
{
    return 3 / vector_dot(box->half, box->half);
}

static inline void scatter_push(struct box *box, struct vector direction, double distance, double turn_per_distance)
{
    box->pose.centre = vector_along(box->pose.centre, direction, distance);
    box->pose.rotation = rotation_nudge(box->pose.rotation, distance * turn_per_distance);
}

static void scatter_part(struct box *a, struct box *b, double agility)
{
    struct overlap overlap = box_overlap(a, b);
    struct vector normal = overlap.normal;
    const struct box *poking = overlap.on_second ? a : b;
    struct vector corner =
        vector_add(poking->pose.centre, scatter_corner(poking, vector_scale(normal, overlap.on_second ? 1 : -1)));
    double lever_a = vector_cross(vector_subtract(corner, a->pose.centre), normal);
    double lever_b = vector_cross(vector_subtract(corner, b->pose.centre), normal);
    double distance = OVERSHOOT * overlap.depth / (2 + agility * (lever_a * lever_a + lever_b * lever_b));
    scatter_push(a, normal, -distance, agility * lever_a);
    scatter_push(b, normal, distance, agility * lever_b);
}

// Pushes a box in from an edge that it lies `beyond`.
static bool scatter_push_in(struct box *box, struct vector outward, double beyond)
{
    if (beyond <= -RIM / 2)
        return false;
    double agility = scatter_agility(box), lever = vector_cross(scatter_corner(box, outward), outward);
    scatter_push(box, outward, -OVERSHOOT * (beyond + RIM) / (1 + agility * lever * lever), agility * lever);
    return true;
}

static bool scatter_keep_on_table(struct box *box, struct vector table)
{
    struct vector off = vector_along(box->pose.centre, table, -0.5);
    bool moved =
        scatter_push_in(box, (struct vector){copysign(1, off.x), 0}, fabs(off.x) + box_reach(box).x - table.x / 2);
    moved |= scatter_push_in(box, (struct vector){0, copysign(1, off.y)}, fabs(off.y) + box_reach(box).y - table.y / 2);
    return moved;
}

// Gives each box a slot of its own, picked at random, and turns it as far as the slot allows.
static void scatter_lay_in_rows(struct scatter *scatter)
{
    struct vector least = scatter_slot(scatter->boxes[0].half);
    uint32_t rows = (uint32_t)lesser(scatter->table.y / least.y + TOUCHING, scatter->count);
    uint32_t in_a_row = (scatter->count + rows - 1) / rows;
    struct vector slot = {scatter->table.x / in_a_row, scatter->table.y / rows};
    for (uint32_t i = 0; i < scatter->count; i++) {
        struct box box = scatter->boxes[i];
        double angle = scatter_either_way(scatter);
        do {
            angle /= 2;
            box.pose.rotation = rotation_of(angle);
        } while (box_reach(&box).x > slot.x / 2 - RIM || box_reach(&box).y > slot.y / 2 - RIM);
        uint32_t row = i / in_a_row, other = rng_below(&scatter->rng, i + 1);
        scatter_place(scatter, &box, (struct vector){(i % in_a_row + 0.5) * slot.x, (row + 0.5) * slot.y}, slot);
        scatter->boxes[i] = scatter->boxes[other];
        scatter->boxes[other] = box;
    }
}

static void scatter_break_jam(struct scatter *scatter)
{
    size_t count = pairs_find(&scatter->pairs), worst = 0;
    double deepest = 0;
    for (size_t i = 0; i < count; i++) {
        struct pair pair = scatter->pairs.found[i];
        double depth = box_overlap(&scatter->boxes[pair.first], &scatter->boxes[pair.second]).depth;
        if (depth > deepest) {
            deepest = depth;
            worst = pair.first;
        }
    }
    // Shallower overlaps are still working themselves out.
    if (deepest > 10 * SCATTER_SLOP || scatter->sweeps % (10 * SWEEPS_TO_A_JAM) == 0)
        scatter_drop(scatter, worst);
}

bool scatter_sweep(struct scatter *scatter)
{
    if (scatter->sweeps == scatter->sweep_cap)
        scatter_lay_in_rows(scatter);
    else if (scatter->sweeps > 0 && scatter->sweeps % SWEEPS_TO_A_JAM == 0)
        scatter_break_jam(scatter);

    struct box *boxes = scatter->boxes;
    uint32_t *moved_in = scatter->moved_in, last = scatter->sweeps++;
    bool moved = false;
    for (size_t i = 0; i < scatter->count; i++) {
        if (moved_in[i] >= last && scatter_keep_on_table(&boxes[i], scatter->table)) {
            moved_in[i] = last + 1;
            moved = true;
        }
        scatter->pairs.bounds[i] = box_bounds(&boxes[i]);
    }
    double agility = scatter_agility(boxes);
    for (size_t i = 0, count = pairs_find(&scatter->pairs); i < count; i++) {
        struct pair pair = scatter->pairs.found[i];
        if (box_overlaps(&boxes[pair.first], &boxes[pair.second], SCATTER_SLOP)) {
            scatter_part(&boxes[pair.first], &boxes[pair.second], agility);
            moved_in[pair.first] = moved_in[pair.second] = last + 1;
            moved = true;
        }
    }
    return moved;
}

void scatter_settle(struct scatter *scatter)
{
    while (scatter_sweep(scatter))
        continue;
}
