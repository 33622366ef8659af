// How long a move takes at each speed, wherever moves come by themselves.
#pragma once

#include "profile/settings.h"

enum pacing { PACING_LOCAL, PACING_SHARED, PACING_REPLAY, PACING_SPECTATE, PACING_COUNT };

static inline int pace_ms(enum pacing pacing, enum speed speed)
{
    static const int paces[PACING_COUNT][SPEED_COUNT] = {
        [PACING_LOCAL] = {1500, 800, 300, 0},
        [PACING_SHARED] = {1600, 800, 400, 0},
        [PACING_REPLAY] = {1500, 800, 300, 40},
        [PACING_SPECTATE] = {900, 350, 120, 34},
    };
    return paces[pacing][speed];
}
