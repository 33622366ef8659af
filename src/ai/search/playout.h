// An imagined deal, played to the end of the round. Each seat chooses from its own hand and the table alone.
#pragma once

#include "ai/eval/evaluate.h"
#include "base/rng.h"
#include "rules/referee.h"

struct world {
    struct referee referee;
    struct round_memory memory;
    struct evaluator evaluator;
    uint8_t seat;   // that imagines it
    uint8_t greedy; // a bit for each seat that plays as `greedy` does; the others follow the evaluator
};

// The turn in play, as its seat sees it.
static inline struct situation world_situation(const struct world *world)
{
    const struct position *position = &world->referee.position;
    return (struct situation){position, &world->memory, world->referee.hands[position->turn]};
}

static inline void world_move(struct world *world, struct move move)
{
    round_memory_note(&world->memory, &world->referee.position, move);
    referee_move(&world->referee, move);
}

// Make a move or an opening train, and all the rest. Both return the work done, in the units of budget.h.
int64_t playout_step(struct world *world, struct rng *rng);
int64_t playout_finish(struct world *world, struct rng *rng);
