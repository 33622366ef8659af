// An imagined deal, played to the end of the round. Each seat chooses from its own hand and the table alone.
#pragma once

#include "ai/eval/evaluate.h"
#include "base/rng.h"
#include "rules/referee.h"

struct world {
    struct referee referee;
    struct round_memory memory;
    const struct evaluator *evaluator;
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

static inline void world_open(struct world *world, const struct opening *opening)
{
    for (uint8_t i = 0; i < opening->count; i++)
        world_move(world, opening->moves[i]);
}

enum { WHOLE_ROUND = MAX_TURNS };

// Plays on until the seat that imagines it has made so many choices, or the round is over. Returns the work done, in
// the units of budget.h.
int64_t playout_run(struct world *world, int choices, struct rng *rng);
