// An imagined deal, played to the end of the round. Each seat chooses from its own hand and the table alone.
#pragma once

#include "ai/eval/network.h"
#include "base/rng.h"
#include "rules/referee.h"

struct world {
    struct referee referee;
    struct round_memory memory;
    const struct network *network;
    uint8_t seat;   // that imagines it
    uint8_t greedy; // a bit for each seat that plays as `greedy` does; the others follow the network
};

// Work is counted in units of about one move made, so that a budget takes a like time in every game.
static inline int64_t playout_rating_work(const struct position *position, uint16_t moves)
{
    const struct rules *rules = &position->rules;
    int64_t held = position->held[position->turn];
    if (rules->family == FAMILY_TRAIN)
        return (moves + 1) * (4 + held * held / 12);
    int64_t each = 3 + position->end_count / 4 + (rules->ends == ENDS_NONE ? 0 : 1 + rules->set / 3);
    return (moves + 1) * each + held / 4;
}

static inline void world_move(struct world *world, struct move move)
{
    round_memory_note(&world->memory, &world->referee.position, move);
    referee_move(&world->referee, move);
}

// Make a move or an opening train, and all the rest. Both return the work done.
int64_t playout_step(struct world *world, struct rng *rng);
int64_t playout_finish(struct world *world, struct rng *rng);
