// A network with one hidden layer that rates a move by its traits. src/tools/trainer.c trains it by self-play.
// The ratings are log odds: of two moves, a good player picks each in proportion to e to its rating.
#pragma once

#include "ai/eval/features.h"

enum {
    NETWORK_WIDTH = 32,
    NETWORK_UNIT = 1000, // weights are whole thousandths
};

// What one unit of rating is worth, as a share of a round won.
#define NETWORK_WORTH 0.02F

struct network {
    float contexts[CONTEXT_COUNT][NETWORK_WIDTH];
    float features[FEATURE_COUNT][NETWORK_WIDTH];
    float output[NETWORK_WIDTH];
};

extern const struct network network_block, network_draw, network_teams, network_count, network_train,
    network_chickenfoot;

// The one trained on the games most like these rules.
const struct network *network_for(const struct rules *rules);

struct layer {
    float sums[NETWORK_WIDTH];
};

// The hidden layer's sums from the settings alone, and then with a move's traits added.
struct layer network_prime(const struct network *network, const float contexts[static CONTEXT_COUNT]);
struct layer network_feed(const struct network *network, const struct layer *primed,
                          const float features[static FEATURE_COUNT]);
float network_output(const struct network *network, const struct layer *layer);

// Rates each move of a list.
void network_rate(const struct network *network, struct outlook *outlook, const struct move_list *list, float *ratings);

// Turns ratings into the chance of each move. A `sharpness` above 1 favours the best more.
void network_chances(const float *ratings, uint16_t count, float sharpness, float *chances);
