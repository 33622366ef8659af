// The free table: drag, turn and throw bones, and watch the hit tests at work.
#pragma once

#include "tui/widgets/screen.h"

struct screen *toss_screen_new(const struct settings *settings, uint64_t seed);
