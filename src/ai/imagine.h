// A stream of deals that a seat might be facing, the likelier ones more often.
#pragma once

#include "ai/belief.h"
#include "ai/budget.h"
#include "ai/dealer.h"
#include "ai/solver.h"

struct imagination {
    struct dealer dealer;
    struct belief belief;
    struct solver *solver; // in an endgame
    struct world world;    // the latest deal
    struct rng luck;       // which every move meets on it
    double total_weight;
    int64_t dealt;
};

struct imagination *imagine_begin(const struct view *view, struct rng *rng);
void imagine_free(struct imagination *imagination);

// The network's opinion of the seat's own moves.
void imagine_rate(const struct imagination *imagination, const struct move_list *list, float *ratings);

// Puts the next deal in `world`, and returns how much it counts for: about 1, unless it is unusually likely.
double imagine_next(struct imagination *imagination, struct budget *budget, struct rng *rng);

// Plays the round out from a move on the latest deal. Returns false if the budget cut it off.
bool imagine_try(struct imagination *imagination, struct move move, struct budget *budget, struct position *end);

// A move's mean worth over deals of that total weight, in which its rating counts as a few more deals. Only
// differences between moves mean anything. `round_worth` is from stakes.h.
double imagine_estimate(double worth_sum, double weight, float rating, double round_worth);
