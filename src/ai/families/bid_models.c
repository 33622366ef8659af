// Written by tools/bid_fitter.c.
#include "ai/families/trick_strength.h"

// clang-format off
const struct bid_model bid_model_42 = {
    {0.59F, -0.27F, 0.12F, 0.48F, 0.32F, 0.07F, -0.15F, 0.26F, -0.18F, -0.14F, 0.12F, 0.33F,
     -0.24F, 1.34F, 0.11F, 5.08F, -0.99F, 0.06F, 0.06F, 9.50F, -1.78F},
    {2.22F, 2.47F, 2.67F, 2.67F, 2.72F, 2.88F, 3.14F, 3.36F, 3.36F, 3.37F, 3.43F, 3.64F,
     4.12F},
};
const struct bid_model bid_model_moon = {
    {1.34F, 0.12F, 0.30F, 1.02F, 0.40F, 0.00F, 0.00F, 1.23F, 0.00F, 0.00F, 0.68F, -0.00F,
     -0.62F, 1.20F, 0.38F, 0.00F, 0.00F, 0.00F, 0.00F, 0.00F, 0.00F},
    {5.55F, 6.86F, 8.40F, 10.13F},
};
// clang-format on
