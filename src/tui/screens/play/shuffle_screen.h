// The shuffle before a deal, as a screen. Any key ends it.
#pragma once

#include "rules/position.h"
#include "tui/widgets/screen.h"

struct screen *shuffle_screen_new(const struct position *dealt);
