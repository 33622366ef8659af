// What the opening shuffle sends to an 80x24 terminal with 256 colours, when it is drawn 30 times a second.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "tui/draw/shuffle.h"

struct shuffle_cost {
    size_t bytes;
    int frames; // that changed anything
    int ms;     // until it said that it was over
};

struct shuffle_cost shuffle_cost_measure(uint8_t set, uint64_t seed, bool unicode);

// Half of the bones go to the seats, at the top and the bottom of the area, and the rest lie in rows.
struct shuffle_places shuffle_cost_places(uint8_t count, struct rect area);
