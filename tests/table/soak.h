// Random matches under random rules, with every invariant checked.
#pragma once

#include "base/error.h"

#include "base/rng.h"
#include "rules/rules.h"

// Any game, often with many rules changed, and of up to three rounds.
void soak_choose_rules(struct rng *rng, struct rules *rules);

// Plays a match of up to three rounds that follows from the seed. After every move, each bone must exist exactly
// once; every round must end; and the record, and one seat's view of it, must read back to the table's own state.
// Returns the rounds played, or 0 with the error set.
int32_t soak_match(uint64_t seed, struct error *error);
