// `strong` and `master`: every promising move is played out on the same imagined deals, and moves drop out of the
// race once they are unlikely to be better than the leader.
#pragma once

#include "ai/search/budget.h"
#include "base/rng.h"
#include "rules/view.h"

struct move search_choose(const struct view *view, const struct move_list *legal, struct budget *budget,
                          struct rng *rng);
