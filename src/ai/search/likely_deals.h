// A stream of deals that a seat might be facing, the likelier ones more often.
#pragma once

#include "ai/search/belief.h"
#include "ai/search/budget.h"
#include "ai/search/sampler.h"

struct likely_deals {
    struct sampler sampler;
    struct belief belief;
    struct solver *solver; // in an endgame
    struct world world;    // the latest deal
    struct rng luck;       // which every move meets on it
    double total_weight;
    int64_t dealt;
};

struct likely_deals *likely_deals_begin(const struct view *view, struct rng *rng);
void likely_deals_free(struct likely_deals *likely_deals);

// The evaluator's opinion of the seat's own moves.
void likely_deals_rate(const struct likely_deals *likely_deals, const struct move_list *list, float *ratings);

// Puts the next deal in `world`, and returns how much it counts for: about 1, unless it is unusually likely.
double likely_deals_next(struct likely_deals *likely_deals, struct budget *budget, struct rng *rng);

// Plays the round out from a move on the latest deal. Returns false if the budget cut it off.
bool likely_deals_try(struct likely_deals *likely_deals, struct move move, struct budget *budget, struct position *end);

// A move's mean worth over deals of that total weight, in which its rating counts as a few more deals. Only
// differences between moves mean anything. `round_worth` is from utility.h.
double likely_deals_estimate(double worth_sum, double weight, float rating, double round_worth);
