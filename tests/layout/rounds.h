// Seeded rounds of random legal moves, for the layout's tests and benchmark.
#pragma once

#include "base/rng.h"
#include "layout/parts/picture.h"
#include "rules/referee.h"

struct random_round {
    struct referee referee;
    struct history history;
    struct rng rng;
    struct move last;
};

// `players` and `hand` may be 0 for the usual number.
struct rules random_round_rules(enum game game, int set, int players, int hand);

void random_round_deal(struct random_round *round, const struct rules *rules, uint64_t seed);

// Any legal move but a needless draw or stop.
struct move random_round_choose(struct random_round *round);

// Moves on until one more bone is laid. False if the round ends first.
bool random_round_play(struct random_round *round);

// How far the middle of the bones is from that of the table, as a share of its width or of its height.
double picture_offset(const struct picture *picture, struct layout_size size);
