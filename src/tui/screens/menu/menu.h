// The main menu.
#pragma once

#include "profile/home.h"
#include "tui/widgets/screen.h"

// `settings` are those that the terminal was opened with, and may be changed.
struct screen *menu_screen_new(const struct home *home, struct settings *settings);
