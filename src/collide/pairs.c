// Sort and sweep: with the things in order of their left edges, each need only be held against those that start
// before it ends.
#include "collide/pairs.h"

#include "base/memory.h"

#include <stdlib.h>

void pairs_init(struct pairs *pairs, uint16_t thing_count)
{
    size_t room = (size_t)thing_count + 1;
    *pairs = (struct pairs){
        .thing_count = thing_count,
        .bounds = memory_allocate(room, sizeof *pairs->bounds),
        .sorted = memory_allocate(room, sizeof *pairs->sorted),
        .found = memory_allocate(room * thing_count / 2 + 1, sizeof *pairs->found),
    };
    for (uint16_t i = 0; i < thing_count; i++)
        pairs->sorted[i].index = i;
    pairs->sorted[thing_count].bounds.least.x = INFINITY; // ends every sweep
}

void pairs_free(struct pairs *pairs)
{
    free(pairs->bounds);
    free(pairs->sorted);
    free(pairs->found);
    *pairs = (struct pairs){0};
}

// Things move little between searches, so an insertion sort has almost nothing to do. Unlike qsort, it also
// orders ties alike on every system.
static void pairs_sort(struct pairs *pairs)
{
    struct pairs_entry *sorted = pairs->sorted;
    for (size_t i = 0; i < pairs->thing_count; i++) {
        struct pairs_entry entry = {pairs->bounds[sorted[i].index], sorted[i].index};
        size_t place = i;
        for (; place > 0 && sorted[place - 1].bounds.least.x > entry.bounds.least.x; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = entry;
    }
}

size_t pairs_find(struct pairs *pairs)
{
    pairs_sort(pairs);
    struct pair *next = pairs->found;
    for (size_t i = 0; i < pairs->thing_count; i++) {
        const struct pairs_entry own = pairs->sorted[i];
        for (const struct pairs_entry *other = &pairs->sorted[i + 1]; other->bounds.least.x < own.bounds.most.x;
             other++) {
            // Written always and kept sometimes, which spares a branch.
            *next = (struct pair){own.index, other->index};
            next +=
                lesser(own.bounds.most.y, other->bounds.most.y) > greater(own.bounds.least.y, other->bounds.least.y);
        }
    }
    return (size_t)(next - pairs->found);
}
