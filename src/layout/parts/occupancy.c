#include "layout/parts/occupancy.h"

#include <string.h>

#define CLEARANCE 0.5

void occupancy_begin(struct occupancy *occupancy, struct bounds table)
{
    occupancy->table = table;
    occupancy->crowded = NO_FOOTPRINT;
    occupancy->count = 0;
    memset(occupancy->columns, 0, sizeof occupancy->columns);
    memset(occupancy->rows, 0, sizeof occupancy->rows);
}

// Strips are two bone widths wide, and repeat on a table too large for them.
static unsigned occupancy_strip(double place)
{
    return (unsigned)(place * 0.5 + 1);
}

static inline uint64_t occupancy_gather(const uint64_t *strips, double least, double most)
{
    uint64_t found = 0;
    for (unsigned strip = occupancy_strip(least - CLEARANCE); strip <= occupancy_strip(most + CLEARANCE); strip++)
        found |= strips[strip % OCCUPANCY_STRIPS];
    return found;
}

static struct bounds occupancy_widen(struct bounds bounds, struct vector by)
{
    return (struct bounds){vector_subtract(bounds.least, by), vector_add(bounds.most, by)};
}

// Footprints may meet corner to corner, which nobody takes for a joint.
static bool occupancy_clashes(const struct occupancy *occupancy, const struct footprint *footprint, int index)
{
    const struct footprint *other = &occupancy->footprints[index];
    if (index == footprint->on || (footprint->on == occupancy->crowded && other->on == footprint->on))
        return bounds_overlap(footprint->bounds, other->bounds, TOUCHING);
    return bounds_overlap(occupancy_widen(footprint->bounds, (struct vector){CLEARANCE, 0}), other->bounds, TOUCHING) ||
           bounds_overlap(occupancy_widen(footprint->bounds, (struct vector){0, CLEARANCE}), other->bounds, TOUCHING);
}

bool occupancy_has_room(const struct occupancy *occupancy, struct footprint footprint)
{
    if (occupancy->count == OCCUPANCY_CAPACITY || !bounds_within(footprint.bounds, occupancy->table, TOUCHING))
        return false;
    struct vector least = footprint.bounds.least, most = footprint.bounds.most;
    for (int word = 0; word * 64 < occupancy->count; word++) {
        uint64_t near = occupancy_gather(occupancy->columns[word], least.x, most.x) &
                        occupancy_gather(occupancy->rows[word], least.y, most.y);
        for (; near != 0; near &= near - 1)
            if (occupancy_clashes(occupancy, &footprint, word * 64 + __builtin_ctzll(near)))
                return false;
    }
    return true;
}

// Enters a footprint in its strips, or takes it out again.
static void occupancy_toggle(struct occupancy *occupancy, int index)
{
    struct bounds bounds = occupancy->footprints[index].bounds;
    uint64_t bit = UINT64_C(1) << (index % 64);
    for (unsigned strip = occupancy_strip(bounds.least.x); strip <= occupancy_strip(bounds.most.x); strip++)
        occupancy->columns[index / 64][strip % OCCUPANCY_STRIPS] ^= bit;
    for (unsigned strip = occupancy_strip(bounds.least.y); strip <= occupancy_strip(bounds.most.y); strip++)
        occupancy->rows[index / 64][strip % OCCUPANCY_STRIPS] ^= bit;
}

void occupancy_push(struct occupancy *occupancy, struct footprint footprint)
{
    occupancy->footprints[occupancy->count] = footprint;
    occupancy_toggle(occupancy, occupancy->count++);
}

void occupancy_keep(struct occupancy *occupancy, int count)
{
    while (occupancy->count > count)
        occupancy_toggle(occupancy, --occupancy->count);
}

void occupancy_move(struct occupancy *occupancy, struct vector step)
{
    for (int index = 0; index < occupancy->count; index++) {
        struct bounds *bounds = &occupancy->footprints[index].bounds;
        occupancy_toggle(occupancy, index);
        *bounds = (struct bounds){vector_add(bounds->least, step), vector_add(bounds->most, step)};
        occupancy_toggle(occupancy, index);
    }
}
