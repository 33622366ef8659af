// A network with two hidden layers. An input is the number of a row of small weights, so the first layer only adds
// rows up, which is what makes it quick. The players reach it through ai/eval/evaluate.h.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    NETWORK_WIDE = 96,
    NETWORK_NARROW = 32,
    NETWORK_ROW_UNIT = 128,  // a row's weights are whole numbers of such parts
    NETWORK_TOP_UNIT = 4096, // and the others' too, in a file
    MOST_INPUTS = 256,       // so that no sum overflows
};

struct inputs {
    size_t added;
    int64_t planning; // the work of any search that they took, in the units of budget.h
    uint16_t rows[MOST_INPUTS];
};

// Any beyond the most take the place of the first. Only absurd rules have so many.
static inline void inputs_add(struct inputs *inputs, size_t row)
{
    inputs->rows[inputs->added++ % MOST_INPUTS] = (uint16_t)row;
}

static inline size_t inputs_count(const struct inputs *inputs)
{
    return inputs->added < MOST_INPUTS ? inputs->added : MOST_INPUTS;
}

typedef float floats8 __attribute__((vector_size(32), aligned(4), may_alias));

enum output { OUTPUT_WIN, OUTPUT_POINTS, OUTPUT_COUNT };

// All but the first layer.
struct network_top {
    float narrow[NETWORK_WIDE][NETWORK_NARROW], narrow_biases[NETWORK_NARROW];
    float outputs[OUTPUT_COUNT][NETWORK_NARROW], output_biases[OUTPUT_COUNT];
};

enum { NETWORK_TOP_WEIGHTS = sizeof(struct network_top) / sizeof(float) };

struct network {
    const int8_t *rows; // NETWORK_WIDE each, with a unit of the first half and one of the second by turns
    union {
        struct network_top top;
        float top_weights[NETWORK_TOP_WEIGHTS];
    };
};

// What each layer gave.
struct activations {
    float wide[NETWORK_WIDE], narrow[NETWORK_NARROW], outputs[OUTPUT_COUNT];
};

// The share of a negative sum that a narrow unit passes on, so that none dies in training.
#define NETWORK_LEAK 0.125F

// Stored, a network is its top, in two bytes a weight with the low one first, and then its rows.
static inline size_t network_size(size_t rows)
{
    return 2 * (size_t)NETWORK_TOP_WEIGHTS + rows * NETWORK_WIDE;
}

// The bytes must outlive the network.
void network_load(struct network *network, const int8_t *bytes);

void network_run(const struct network *network, const struct inputs *inputs, struct activations *activations);
