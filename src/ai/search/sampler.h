// Deals the unseen bones at random, in agreement with all that the moves prove.
#pragma once

#include "base/rng.h"
#include "rules/knowledge.h"
#include "rules/referee.h"

struct sampler {
    const struct view *view;
    struct places places;    // continued, up to `total`, by the places that allow any bone, the boneyard's last
    uint8_t total, in_hands; // the two differ by the boneyard, and by another seat's discard
};

// With `trust_stops`, a seat that ended its opening chain is taken to have had nothing more that fitted, unless its
// later plays show otherwise.
void sampler_begin(struct sampler *sampler, const struct view *view, bool trust_stops, struct rng *rng);

// Fills in the hands and the boneyard, and leaves the position alone.
void sampler_deal(struct sampler *sampler, struct rng *rng, struct referee *referee);
