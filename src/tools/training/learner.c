#include "tools/training/learner.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

typedef int32_t wholes8 __attribute__((vector_size(32)));
typedef uint32_t sums8 __attribute__((vector_size(32), aligned(4), may_alias));

#define TOP_PLACE(member) (offsetof(struct network_top, member) / sizeof(float))

static const float gradient_unit = 1 << 15, decay = 0.02F;
static const float most_row = 127.0F / NETWORK_ROW_UNIT, most_top = 32767.0F / NETWORK_TOP_UNIT;

static float learner_clamp(float value, float most)
{
    value = value < most ? value : most;
    return value > -most ? value : -most;
}

static int32_t learner_round(float value)
{
    return (int32_t)(value + copysignf(0.5F, value));
}

static void learner_publish(struct learner *learner)
{
    for (size_t i = 0; i < NETWORK_TOP_WEIGHTS; i++)
        learner->network->top_weights[i] =
            (float)learner_round(learner->weights[i] * NETWORK_TOP_UNIT) / NETWORK_TOP_UNIT;
    for (size_t wide = 0; wide < NETWORK_WIDE; wide++)
        for (size_t narrow = 0; narrow < NETWORK_NARROW; narrow++)
            learner->backwards[narrow][wide] = learner->network->top.narrow[wide][narrow];
    const float *restrict weights = learner->weights + NETWORK_TOP_WEIGHTS;
    int8_t *restrict rows = learner->rows;
    for (size_t left = learner->count - NETWORK_TOP_WEIGHTS; left > 0; left -= NETWORK_WIDE) {
        for (size_t unit = 0; unit < NETWORK_WIDE / 2; unit++) {
            rows[2 * unit] = (int8_t)learner_round(weights[unit] * NETWORK_ROW_UNIT);
            rows[2 * unit + 1] = (int8_t)learner_round(weights[NETWORK_WIDE / 2 + unit] * NETWORK_ROW_UNIT);
        }
        rows += NETWORK_WIDE;
        weights += NETWORK_WIDE;
    }
}

void learner_begin(struct learner *learner, struct network *network, size_t rows, struct rng *rng)
{
    size_t count = NETWORK_TOP_WEIGHTS + rows * NETWORK_WIDE;
    *learner = (struct learner){network,
                                count,
                                memory_allocate(count, sizeof(float)),
                                memory_allocate(count, sizeof(float)),
                                memory_allocate(count, sizeof(float)),
                                memory_allocate(rows, NETWORK_WIDE),
                                {{0}}};
    network->rows = learner->rows;
    for (size_t i = 0; i < count; i++)
        learner->weights[i] = (float)(rng_unit(rng) - 0.5) * (i < NETWORK_TOP_WEIGHTS ? 0.4F : 0.08F);
    learner_publish(learner);
}

void learner_free(struct learner *learner)
{
    free(learner->weights);
    free(learner->means);
    free(learner->squares);
    free(learner->rows);
}

__attribute__((always_inline)) static inline void learner_add_scaled(uint32_t *sums, const float *values, float scale)
{
    for (size_t i = 0; i < NETWORK_NARROW / 8; i++)
        ((sums8 *)sums)[i] += (sums8) __builtin_convertvector(((const floats8 *)values)[i] * scale, wholes8);
}

void learner_add_gradient(const struct learner *learner, const struct inputs *inputs,
                          const struct activations *activations, const float errors[static OUTPUT_COUNT],
                          uint32_t *gradient)
{
    const struct network_top *top = &learner->network->top;
    float narrow[NETWORK_NARROW] = {0};
    for (size_t output = 0; output < OUTPUT_COUNT; output++) {
        float error = errors[output] * gradient_unit;
        gradient[TOP_PLACE(output_biases) + output] += (uint32_t)(int32_t)error;
        learner_add_scaled(gradient + TOP_PLACE(outputs) + output * NETWORK_NARROW, activations->narrow, error);
        for (size_t unit = 0; unit < NETWORK_NARROW; unit++)
            narrow[unit] += error * top->outputs[output][unit];
    }
    for (size_t unit = 0; unit < NETWORK_NARROW; unit++)
        narrow[unit] *= activations->narrow[unit] > 0 ? 1 : NETWORK_LEAK;
    learner_add_scaled(gradient + TOP_PLACE(narrow_biases), narrow, 1);

    for (size_t unit = 0; unit < NETWORK_WIDE; unit++)
        learner_add_scaled(gradient + TOP_PLACE(narrow) + unit * NETWORK_NARROW, narrow, activations->wide[unit]);

    sums8 wide[NETWORK_WIDE / 8];
    for (size_t i = 0; i < NETWORK_WIDE / 8; i++) {
        floats8 sum = {0};
        for (size_t unit = 0; unit < NETWORK_NARROW; unit++)
            sum += ((const floats8 *)learner->backwards[unit])[i] * narrow[unit];
        wide[i] = (sums8)(__builtin_convertvector(sum, wholes8) & (((const floats8 *)activations->wide)[i] > 0));
    }
    for (size_t input = 0; input < inputs_count(inputs); input++) {
        sums8 *row = (sums8 *)(gradient + NETWORK_TOP_WEIGHTS + (size_t)inputs->rows[input] * NETWORK_WIDE);
        for (size_t i = 0; i < NETWORK_WIDE / 8; i++)
            row[i] += wide[i];
    }
}

static void learner_move(const struct learner *learner, uint32_t *restrict gradient, size_t from, size_t to, float rate,
                         float most)
{
    // The constants keep the moments from decaying to numbers that are slow to work with, and slow a rare input.
    const float least_slope = 1e-12F, least_square = 1e-3F;
    float *restrict weights = learner->weights, *restrict means = learner->means, *restrict squares = learner->squares;
    for (size_t i = from; i < to; i++) {
        float slope = (float)(int32_t)gradient[i] / gradient_unit + least_slope;
        means[i] += 0.1F * (slope - means[i]);
        squares[i] += 0.005F * (slope * slope - squares[i]);
        float step = means[i] / sqrtf(squares[i] + least_square) - decay * weights[i];
        weights[i] = learner_clamp(weights[i] + rate * step, most);
        gradient[i] = 0;
    }
}

void learner_step(struct learner *learner, uint32_t *gradient, float rate)
{
    learner_move(learner, gradient, 0, NETWORK_TOP_WEIGHTS, rate, most_top);
    learner_move(learner, gradient, NETWORK_TOP_WEIGHTS, learner->count, rate, most_row);
    learner_publish(learner);
}

void learner_write(const struct learner *learner, FILE *file)
{
    for (size_t i = 0; i < NETWORK_TOP_WEIGHTS; i++) {
        uint16_t weight = (uint16_t)learner_round(learner->weights[i] * NETWORK_TOP_UNIT);
        fputc(weight & UINT8_MAX, file);
        fputc(weight >> 8, file);
    }
    fwrite(learner->rows, 1, learner->count - NETWORK_TOP_WEIGHTS, file);
}
