// The broad phase: which of many things are near enough to need an exact test.
#pragma once

#include "collide/box.h"

#include <stddef.h>
#include <stdint.h>

struct pair {
    uint16_t first, second;
};

struct pairs_entry {
    struct bounds bounds;
    uint16_t index;
};

struct pairs {
    size_t thing_count;
    struct bounds *bounds;      // one for each thing, for the caller to fill in
    struct pairs_entry *sorted; // from left to right, as of the last search
    struct pair *found;         // with room for every pair
};

void pairs_init(struct pairs *pairs, uint16_t thing_count);
void pairs_free(struct pairs *pairs);

// Lists in `found` the pairs whose bounds overlap, and returns how many there are.
size_t pairs_find(struct pairs *pairs);
