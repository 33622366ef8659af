// Many real deals, taken as the whole truth, from which runs are drawn at random to try the statistics on.
#pragma once

#include "arena/estimates.h"
#include "base/rng.h"

struct population {
    struct series_terms terms;
    struct game_result *games;
    struct rating truth; // of the first entrant
    struct rng rng;
};

// `players` ends with NULL. A deal is one round, or with `whole_matches` a match.
struct population *population_play(enum game game, bool whole_matches, int32_t deals, const char *const *players);
void population_free(struct population *population);

// The share of runs in which each interval held the truth.
struct coverage {
    double win_rate, margin, elo;
};
struct coverage population_cover(struct population *population, int32_t deals, int32_t runs);

// Tests the truth against a rival `gap` Elo away, on either side.
struct sprt_trial {
    double wrong; // the share of runs that chose the rival
    double mean_deals;
};
struct sprt_trial population_test(struct population *population, double gap, int32_t runs);
