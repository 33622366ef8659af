// A view in, a move out. Safe to call from many threads at once.
#pragma once

#include "base/rng.h"
#include "match/player.h"
#include "rules/referee.h"

#include <stdatomic.h>

// Chooses one of `legal`, the moves of the seat to play, for any built-in player but the oracle. Without a clock
// limit, the same view and `rng` give the same move. Once `*stop` is set it answers at once; `stop` may be NULL.
struct move ai_choose(const struct player *player, const struct view *view, const struct move_list *legal,
                      struct rng *rng, const atomic_bool *stop);

// What `random` chooses. A forced move uses up no number, and it is told apart by arithmetic, since the processor could
// not predict a branch.
static inline struct move ai_choose_random(const struct move_list *legal, struct rng *rng)
{
    struct rng after = *rng;
    uint32_t index = rng_below(&after, legal->count);
    rng->state += (after.state - rng->state) * (legal->count > 1);
    return legal->moves[index];
}

// The ceiling for measurements: it sees every bone.
struct move ai_choose_oracle(const struct player *player, const struct referee *referee, const struct move_list *legal,
                             struct rng *rng);
