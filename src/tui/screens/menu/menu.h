// The main menu.
#pragma once

#include "profile/home.h"
#include "tui/term/terminal.h"

// Runs until the player leaves. `settings` are those that the terminal was opened with, and may be changed.
void menu_run(struct terminal *terminal, const struct home *home, struct settings *settings);
