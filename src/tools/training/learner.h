// Fits a network by gradient descent, with Adam. Gradients are summed as whole numbers, so that the order in which
// threads add them changes nothing.
#pragma once

#include "ai/network/network.h"
#include "base/rng.h"

#include <stdio.h>

struct learner {
    struct network *network; // always the rounded copy of `weights`
    size_t count;            // the top's weights, and then the rows'
    float *weights, *means, *squares;
    int8_t *rows;
    float backwards[NETWORK_NARROW][NETWORK_WIDE]; // the narrow layer, turned round
};

void learner_begin(struct learner *learner, struct network *network, size_t rows, struct rng *rng);
void learner_free(struct learner *learner);

// Adds, to `count` sums, the way for the weights to move so that the outputs of one run change by `errors`.
void learner_add_gradient(const struct learner *learner, const struct inputs *inputs,
                          const struct activations *activations, const float errors[static OUTPUT_COUNT],
                          uint32_t *gradient);

// Moves the weights, and zeroes the gradient.
void learner_step(struct learner *learner, uint32_t *gradient, float rate);

// In the form that network_load reads.
void learner_write(const struct learner *learner, FILE *file);
