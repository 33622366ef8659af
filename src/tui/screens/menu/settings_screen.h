// The settings screen. Each change shows at once and is saved at once.
#pragma once

#include "profile/home.h"
#include "tui/widgets/screen.h"

// `settings` are those that the terminal was opened with.
struct screen *settings_screen_new(const struct home *home, struct settings *settings);
