// When a search must end. Work is counted, not timed, so a seed repeats exactly unless a clock limit is asked for.
#pragma once

#include "match/player.h"

#include <stdatomic.h>

struct budget {
    int64_t work; // left, in units of about one move made, so that it takes a like time in every game
    int64_t playouts;
    int64_t deadline_ns; // 0 for none
    const atomic_bool *stop;
};

// A player that has no budget of its own gets `strong`'s.
struct budget budget_for(const struct player *player, const atomic_bool *stop);

// Half of the work and time that are left.
struct budget budget_half(const struct budget *budget);

// Whether it was told to stop or is out of time; and that, or out of work.
bool budget_is_cut_off(const struct budget *budget);
bool budget_is_spent(const struct budget *budget);
