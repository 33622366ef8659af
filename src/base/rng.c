#include "base/rng.h"

#include <stdlib.h>

uint64_t rng_system_seed(void)
{
    uint64_t seed;
    arc4random_buf(&seed, sizeof seed);
    return seed;
}
