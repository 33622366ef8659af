#include "layout/ground.h"

#include <string.h>

#define CLEARANCE 0.5

void ground_begin(struct ground *ground, struct bounds table)
{
    ground->table = table;
    ground->crowded = NO_PLOT;
    ground->count = 0;
    memset(ground->columns, 0, sizeof ground->columns);
    memset(ground->rows, 0, sizeof ground->rows);
}

// Strips are two bone widths wide, and repeat on a table too large for them.
static unsigned ground_strip(double place)
{
    return (unsigned)(place * 0.5 + 1);
}

static inline uint64_t ground_gather(const uint64_t *strips, double least, double most)
{
    uint64_t found = 0;
    for (unsigned strip = ground_strip(least - CLEARANCE); strip <= ground_strip(most + CLEARANCE); strip++)
        found |= strips[strip % GROUND_STRIPS];
    return found;
}

static struct bounds ground_widen(struct bounds bounds, struct vector by)
{
    return (struct bounds){vector_subtract(bounds.least, by), vector_add(bounds.most, by)};
}

// Plots may meet corner to corner, which nobody takes for a joint.
static bool ground_clashes(const struct ground *ground, const struct plot *plot, int index)
{
    const struct plot *other = &ground->plots[index];
    if (index == plot->on || (plot->on == ground->crowded && other->on == plot->on))
        return bounds_overlap(plot->bounds, other->bounds, TOUCHING);
    return bounds_overlap(ground_widen(plot->bounds, (struct vector){CLEARANCE, 0}), other->bounds, TOUCHING) ||
           bounds_overlap(ground_widen(plot->bounds, (struct vector){0, CLEARANCE}), other->bounds, TOUCHING);
}

bool ground_has_room(const struct ground *ground, struct plot plot)
{
    if (ground->count == GROUND_CAPACITY || !bounds_within(plot.bounds, ground->table, TOUCHING))
        return false;
    struct vector least = plot.bounds.least, most = plot.bounds.most;
    for (int word = 0; word * 64 < ground->count; word++) {
        uint64_t near =
            ground_gather(ground->columns[word], least.x, most.x) & ground_gather(ground->rows[word], least.y, most.y);
        for (; near != 0; near &= near - 1)
            if (ground_clashes(ground, &plot, word * 64 + __builtin_ctzll(near)))
                return false;
    }
    return true;
}

// Enters a plot in its strips, or takes it out again.
static void ground_toggle(struct ground *ground, int index)
{
    struct bounds bounds = ground->plots[index].bounds;
    uint64_t bit = UINT64_C(1) << (index % 64);
    for (unsigned strip = ground_strip(bounds.least.x); strip <= ground_strip(bounds.most.x); strip++)
        ground->columns[index / 64][strip % GROUND_STRIPS] ^= bit;
    for (unsigned strip = ground_strip(bounds.least.y); strip <= ground_strip(bounds.most.y); strip++)
        ground->rows[index / 64][strip % GROUND_STRIPS] ^= bit;
}

void ground_push(struct ground *ground, struct plot plot)
{
    ground->plots[ground->count] = plot;
    ground_toggle(ground, ground->count++);
}

void ground_keep(struct ground *ground, int count)
{
    while (ground->count > count)
        ground_toggle(ground, --ground->count);
}
