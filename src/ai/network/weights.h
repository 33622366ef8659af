// The files NAME.weights in this folder, which the build turns into C. Each holds what tools/training/ makes for some
// kindred games: the rater, and then any forecaster.
#pragma once

#include <stddef.h>

struct weights {
    const char *bytes;
    size_t size;
};

extern const struct weights weights_block, weights_draw, weights_teams, weights_count, weights_train,
    weights_chickenfoot, weights_trick;
