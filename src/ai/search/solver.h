// Exact play with every bone in sight, for two sides: alpha-beta with a table of positions already solved.
#pragma once

#include "ai/search/budget.h"
#include "rules/referee.h"

struct solver;

// It will give what a deal is worth to `seat`, as in utility.h. The caller frees it.
struct solver *solver_new(uint8_t seat);

// Returns false if the budget ran out first.
bool solver_solve(struct solver *solver, const struct referee *referee, struct budget *budget, float *worth);

// Plays the round perfectly to its end, or as far as the budget allows. Returns whether it got there.
bool solver_finish(struct solver *solver, struct referee *referee, struct budget *budget);
