#include "layout/ground.h"

#include <string.h>

#define CLEARANCE 0.5

void ground_begin(struct ground *ground, struct vector size)
{
    ground->table = (struct bounds){{0, 0}, size};
    ground->crowded = NO_PLOT;
    ground->count = 0;
    memset(ground->columns, 0, sizeof ground->columns);
    memset(ground->rows, 0, sizeof ground->rows);
}

// Strips are two bone widths wide, and repeat on a table too large for them.
static int ground_strip(double place)
{
    return (int)(place * 0.5 + 1);
}

static struct plot_set ground_gather(const struct plot_set *strips, double least, double most)
{
    struct plot_set found = {{0}};
    for (int strip = ground_strip(least - CLEARANCE); strip <= ground_strip(most + CLEARANCE); strip++)
        for (int word = 0; word < GROUND_WORDS; word++)
            found.words[word] |= strips[strip % GROUND_STRIPS].words[word];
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
    struct plot_set columns = ground_gather(ground->columns, plot.bounds.least.x, plot.bounds.most.x);
    struct plot_set rows = ground_gather(ground->rows, plot.bounds.least.y, plot.bounds.most.y);
    for (int word = 0; word * 64 < ground->count; word++)
        for (uint64_t near = columns.words[word] & rows.words[word]; near != 0; near &= near - 1)
            if (ground_clashes(ground, &plot, word * 64 + __builtin_ctzll(near)))
                return false;
    return true;
}

// Enters a plot in its strips, or takes it out again.
static void ground_toggle(struct ground *ground, int index)
{
    struct bounds bounds = ground->plots[index].bounds;
    uint64_t bit = UINT64_C(1) << (index % 64);
    for (int strip = ground_strip(bounds.least.x); strip <= ground_strip(bounds.most.x); strip++)
        ground->columns[strip % GROUND_STRIPS].words[index / 64] ^= bit;
    for (int strip = ground_strip(bounds.least.y); strip <= ground_strip(bounds.most.y); strip++)
        ground->rows[strip % GROUND_STRIPS].words[index / 64] ^= bit;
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
