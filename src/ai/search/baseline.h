// The two searching players that serve only to measure others by.
#pragma once

#include "ai/search/budget.h"
#include "base/rng.h"
#include "rules/referee.h"

// For each legal move, 1,000 consistent deals played out by `greedy`; takes the best mean margin.
struct move flat_choose(const struct player *player, const struct view *view, const struct move_list *legal,
                        struct budget *budget, struct rng *rng);

// Sees every bone. Between two sides it plays perfectly wherever its budget lets it solve the deal.
struct move oracle_choose(const struct referee *referee, const struct move_list *legal, struct budget *budget,
                          struct rng *rng);
