#include "ai/network/network.h"

#include <math.h>
#include <string.h>

typedef float lanes __attribute__((vector_size(32), aligned(4), may_alias));
enum { LANES = sizeof(lanes) / sizeof(float), VECTORS = NETWORK_WIDTH / LANES };

// Takes the inputs in pairs, so that each sum need not wait for the one before.
__attribute__((always_inline)) static inline void network_add_pairs(struct layer *layer, const float *weights,
                                                                    const float *inputs, size_t count)
{
    const lanes *row = (const lanes *)weights;
    lanes sums[VECTORS];
    memcpy(sums, layer->sums, sizeof sums);
    for (size_t input = 0; input < count; input += 2, row += (size_t)2 * VECTORS)
#pragma GCC unroll 4
        for (size_t i = 0; i < VECTORS; i++)
            sums[i] += row[i] * inputs[input] + row[VECTORS + i] * inputs[input + 1];
    memcpy(layer->sums, sums, sizeof sums);
}

_Static_assert(CONTEXT_COUNT % 2 == 0 && FEATURE_COUNT % 2 == 0, "inputs are taken in pairs");

#ifdef __x86_64__
// The same sums in the same order, only faster.
__attribute__((target("avx"))) static void network_add_wide(struct layer *layer, const float *weights,
                                                            const float *inputs, size_t count)
{
    network_add_pairs(layer, weights, inputs, count);
}
#endif

static void network_add(struct layer *layer, const float *weights, const float *inputs, size_t count)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx")) {
        network_add_wide(layer, weights, inputs, count);
        return;
    }
#endif
    network_add_pairs(layer, weights, inputs, count);
}

struct layer network_prime(const struct network *network, const float contexts[static CONTEXT_COUNT])
{
    struct layer layer = {{0}};
    network_add(&layer, network->contexts[0], contexts, CONTEXT_COUNT);
    return layer;
}

struct layer network_feed(const struct network *network, const struct layer *primed,
                          const float features[static FEATURE_COUNT])
{
    struct layer layer = *primed;
    network_add(&layer, network->features[0], features, FEATURE_COUNT);
    return layer;
}

float network_output(const struct network *network, const struct layer *layer)
{
    // x + |x| is twice the rectified x, without a branch.
    float totals[4] = {0};
    for (int unit = 0; unit < NETWORK_WIDTH; unit += 4)
        for (int lane = 0; lane < 4; lane++)
            totals[lane] += (layer->sums[unit + lane] + fabsf(layer->sums[unit + lane])) * network->output[unit + lane];
    return (totals[0] + totals[1] + totals[2] + totals[3]) * (0.5F / NETWORK_UNIT / NETWORK_UNIT);
}
