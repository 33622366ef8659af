// The saved matches: go on with one, replay one, or throw one away.
#pragma once

#include "table/local/local.h"
#include "tui/widgets/screen.h"

// `profile` must outlive the screen.
struct screen *saves_screen_new(const struct local_profile *profile);
