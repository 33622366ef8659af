// A stream of deals that a seat might be facing, the likelier ones more often, and how a move fares on each.
#pragma once

#include "ai/search/belief.h"
#include "ai/search/budget.h"
#include "ai/search/sampler.h"

struct likely_deals {
    struct evaluator evaluator;
    struct sampler sampler;
    struct belief belief;
    struct solver *solver; // in an ending, until it runs out of time
    bool knows_hands;
    int horizon;        // how many of its own choices the seat plays on for, before the round is forecast
    struct world world; // the latest deal
    struct rng luck;    // which every move meets on it
    struct rated_opening openings[MAX_NUMBER + 2]; // the best that begins with each move, when one is due
    double round_worth;                            // from utility.h
    double total_weight;
    int64_t dealt;
};

// With `expects_equals`, no other seat is ever taken to be greedy.
struct likely_deals *likely_deals_begin(const struct view *view, bool expects_equals, struct rng *rng);
void likely_deals_free(struct likely_deals *likely_deals);

// The evaluator's opinion of the seat's own moves. It must come before any is tried.
void likely_deals_rate(struct likely_deals *likely_deals, const struct move_list *list, float *ratings);

// Puts the next deal in `world`, and returns how much it counts for: about 1, unless it is unusually likely.
double likely_deals_next(struct likely_deals *likely_deals, struct budget *budget, struct rng *rng);

// What came of a move on one deal, as utility.h has it, or is forecast to.
struct trial {
    float worth, margin, round_share, match_chance;
    bool takes_bid, makes_bid; // the seat itself
};

// Tries a move on the latest deal. Returns false if the budget cut it off.
bool likely_deals_try(struct likely_deals *likely_deals, struct move move, struct budget *budget, struct trial *trial);

// Whether every trial so far has been perfect play on the only possible deal.
static inline bool likely_deals_are_exact(const struct likely_deals *likely_deals)
{
    return likely_deals->knows_hands && likely_deals->solver != NULL;
}

// A move's mean worth over deals of that total weight, in which its rating counts as some more deals. Only
// differences between moves mean anything.
double likely_deals_estimate(const struct likely_deals *likely_deals, double worth_sum, double weight, float rating);
