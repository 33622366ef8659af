// An imagined deal, played to the end of the round. Each seat chooses from its own hand and the table alone.
#pragma once

#include "ai/network.h"
#include "base/rng.h"
#include "rules/referee.h"

struct world {
    struct referee referee;
    struct tells tells;
    const struct network *network;
    uint8_t seat;   // that imagines it
    uint8_t greedy; // a bit for each seat that plays as `greedy` does; the others follow the network
};

// Work is counted in units of about one move made, so that a budget takes a like time in every game.
static inline int64_t playout_rating_work(const struct position *position, uint16_t moves)
{
    int64_t held = position->held[position->turn];
    return position->rules.family == FAMILY_TRAIN ? (moves + 1) * (4 + held * held / 12)
                                                  : (int64_t)(moves + 1) * (3 + position->end_count / 4) + held / 4;
}

static inline void world_move(struct world *world, struct move move)
{
    tells_note(&world->tells, &world->referee.position, move);
    referee_move(&world->referee, move);
}

// Make a move or an opening train, and all the rest. Both return the work done.
int64_t playout_step(struct world *world, struct rng *rng);
int64_t playout_finish(struct world *world, struct rng *rng);
