#include "ai/network/network.h"

#include <string.h>

typedef int16_t shorts16 __attribute__((vector_size(32), aligned(1), may_alias));
typedef uint16_t pairs16 __attribute__((vector_size(32), aligned(1), may_alias));

enum { WIDE_VECTORS = NETWORK_WIDE / 16, NARROW_VECTORS = NETWORK_NARROW / 8, STRANDS = 8 / NARROW_VECTORS };

#define INLINE __attribute__((always_inline)) static inline

void network_load(struct network *network, const int8_t *bytes)
{
    for (size_t i = 0; i < NETWORK_TOP_WEIGHTS; i++, bytes += 2)
        network->top_weights[i] = (float)((uint8_t)bytes[0] + 256 * bytes[1]) / NETWORK_TOP_UNIT;
    network->rows = bytes;
}

// Weights are read in pairs and parted by shifts, for which every compiler makes good code.
INLINE void network_add_rows(const struct network *network, const struct inputs *inputs, float *restrict wide)
{
    enum { LOW = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__, HALF = WIDE_VECTORS / 2 };
    shorts16 sums[WIDE_VECTORS] = {{0}};
    for (size_t input = 0; input < inputs_count(inputs); input++) {
        const pairs16 *row = (const pairs16 *)network->rows + (size_t)inputs->rows[input] * HALF;
#pragma GCC unroll 8
        for (size_t i = 0; i < HALF; i++) {
            sums[(size_t)LOW * HALF + i] += (shorts16)(row[i] << 8) >> 8;
            sums[(size_t)!LOW * HALF + i] += (shorts16)row[i] >> 8;
        }
    }
    int16_t rectified[NETWORK_WIDE];
#pragma GCC unroll 16
    for (size_t i = 0; i < WIDE_VECTORS; i++) {
        shorts16 positive = sums[i] & (sums[i] > 0);
        memcpy(rectified + 16 * i, &positive, sizeof positive);
    }
    for (size_t unit = 0; unit < NETWORK_WIDE; unit++)
        wide[unit] = (float)rectified[unit] / NETWORK_ROW_UNIT;
}

// The sum is made in several strands, so that no addition waits for the one before.
INLINE void network_narrow(const struct network_top *top, const float *wide, float *restrict narrow)
{
    floats8 strands[STRANDS][NARROW_VECTORS] = {{{0}}};
    for (size_t unit = 0; unit < NETWORK_WIDE; unit += STRANDS) {
#pragma GCC unroll 8
        for (size_t strand = 0; strand < STRANDS; strand++)
#pragma GCC unroll 8
            for (size_t i = 0; i < NARROW_VECTORS; i++)
                strands[strand][i] += ((const floats8 *)top->narrow[unit + strand])[i] * wide[unit + strand];
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < NARROW_VECTORS; i++) {
        floats8 sum = ((const floats8 *)top->narrow_biases)[i];
#pragma GCC unroll 8
        for (size_t strand = 0; strand < STRANDS; strand++)
            sum += strands[strand][i];
        ((floats8 *)narrow)[i] = sum;
    }
    for (size_t unit = 0; unit < NETWORK_NARROW; unit++)
        narrow[unit] = narrow[unit] > narrow[unit] * NETWORK_LEAK ? narrow[unit] : narrow[unit] * NETWORK_LEAK;
}

INLINE void network_run_layers(const struct network *network, const struct inputs *inputs,
                               struct activations *activations)
{
    const struct network_top *top = &network->top;
    network_add_rows(network, inputs, activations->wide);
    network_narrow(top, activations->wide, activations->narrow);
    for (size_t output = 0; output < OUTPUT_COUNT; output++) {
        floats8 sum = {0};
        for (size_t i = 0; i < NARROW_VECTORS; i++)
            sum += ((const floats8 *)top->outputs[output])[i] * ((const floats8 *)activations->narrow)[i];
        activations->outputs[output] = top->output_biases[output] + ((sum[0] + sum[1]) + (sum[2] + sum[3])) +
                                       ((sum[4] + sum[5]) + (sum[6] + sum[7]));
    }
}

#ifdef __x86_64__
// The same sums in the same order, only faster.
__attribute__((target("avx2"))) static void network_run_avx2(const struct network *network, const struct inputs *inputs,
                                                             struct activations *activations)
{
    network_run_layers(network, inputs, activations);
}
#endif

void network_run(const struct network *network, const struct inputs *inputs, struct activations *activations)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        network_run_avx2(network, inputs, activations);
        return;
    }
#endif
    network_run_layers(network, inputs, activations);
}
