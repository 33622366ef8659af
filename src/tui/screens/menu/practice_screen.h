// For one game at a time: the daily deal, a match at the player's own level, their puzzles, and their rating.
#pragma once

#include "table/local/local.h"
#include "tui/widgets/screen.h"

// `profile` must outlive it.
struct screen *practice_screen_new(const struct local_profile *profile);
