// Seeded random numbers (SplitMix64), the same on every machine. They can be predicted from their output, so
// anything that must stay secret in an unseeded game comes from arc4random instead.
#pragma once

#include <stdint.h>

struct rng {
    uint64_t state;
};

static inline uint64_t rng_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t rng_next(struct rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    return rng_mix(rng->state);
}

// One of a seed's many unrelated streams.
static inline struct rng rng_stream(uint64_t seed, uint64_t stream)
{
    struct rng parent = {seed};
    return (struct rng){rng_mix(rng_next(&parent) ^ (stream * 0xd1342543de82ef95U))};
}

// From 0 to bound - 1. The bias, at most bound / 2^32, is far too small to measure.
static inline uint32_t rng_below(struct rng *rng, uint32_t bound)
{
    return (uint32_t)((rng_next(rng) >> 32) * bound >> 32);
}

// From 0 up to, but not including, 1.
static inline double rng_unit(struct rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

uint64_t rng_system_seed(void);
