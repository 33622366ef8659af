// The rules of thumb of `steady` in a game of tricks. Each rates a list of moves.
#pragma once

#include "ai/facts/round_memory.h"
#include "ai/families/trick_strength.h"

void trick_rate_plays(const struct situation *situation, const struct move_list *list, float *ratings);
// Passes and bids, discards, or contracts.
void trick_rate_calls(const struct situation *situation, const struct move_list *list, float *ratings);

struct hand_plan {
    enum contract contract;
    float strength;
};

// The best contract that the seat to play could name, if its bid of `bid` stood.
struct hand_plan trick_best_plan(const struct position *position, uint32_t hand, uint8_t bid);
