// Ranks the moves of the seat to play, from what that seat can see.
#pragma once

#include "ai/coach/grade.h"
#include "ai/facts/reason.h"
#include "base/rng.h"
#include "match/player.h"
#include "rules/view.h"

#include <stdatomic.h>

struct advised_move {
    struct move move;
    float value; // the points that the seat's side expects to gain on the others, from now to the end of the round
    float win;   // its chance to make the best score of the round
    float match; // its chance to win the match, against equals
    float made;  // for a bid, the chance that it is made if it stands; otherwise negative
    float cost;  // how much worse than the best move it is, where 1 is a won round thrown away
    struct reasons reasons;
};

// Large: keep it on the heap or in a screen's own struct.
struct advice {
    uint16_t count;
    struct advised_move moves[MAX_MOVES]; // every legal move, best first
};

// The chances are those between equals, and 1 only where that is proved. The player is any built-in one but the oracle.
// The view's seat must be the one to play. `strong` and `master` set the budget; any other player's own choice is
// put first, with the figures of `strong`. Once `*stop` is set it answers at once, roughly; `stop` may be NULL.
void coach_advise(const struct player *player, const struct view *view, struct rng *rng, const atomic_bool *stop,
                  struct advice *advice);

// The entry for a legal move.
const struct advised_move *advice_find(const struct advice *advice, struct move move);

// For a legal move that some other player chose.
void advice_put_first(struct advice *advice, struct move move);
