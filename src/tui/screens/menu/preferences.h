// The settings screen. Each change shows at once and is saved at once.
#pragma once

#include "profile/home.h"
#include "tui/term/terminal.h"

// `settings` are those that the terminal was opened with.
void preferences_run(struct terminal *terminal, const struct home *home, struct settings *settings);
