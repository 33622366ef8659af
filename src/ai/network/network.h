// A network with one hidden layer that rates a move by its features. src/tools/trainer.c trains it by self-play.
// The players reach it only through ai/eval/evaluate.h.
#pragma once

#include "ai/facts/features.h"

enum {
    NETWORK_WIDTH = 32,
    NETWORK_UNIT = 1000, // weights are whole thousandths
};

struct network {
    float contexts[CONTEXT_COUNT][NETWORK_WIDTH];
    float features[FEATURE_COUNT][NETWORK_WIDTH];
    float output[NETWORK_WIDTH];
};

extern const struct network network_block, network_draw, network_teams, network_count, network_train,
    network_chickenfoot;

struct layer {
    float sums[NETWORK_WIDTH];
};

// The hidden layer's sums from a turn's contexts alone, and then with a move's features added.
struct layer network_prime(const struct network *network, const float contexts[static CONTEXT_COUNT]);
struct layer network_feed(const struct network *network, const struct layer *primed,
                          const float features[static FEATURE_COUNT]);
float network_output(const struct network *network, const struct layer *layer);
