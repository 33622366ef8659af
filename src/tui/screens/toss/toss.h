// The free table: drag, turn and throw bones, and watch the hit tests at work.
#pragma once

#include "tui/term/terminal.h"

// Returns when the player leaves.
void toss_run(struct terminal *terminal, const struct settings *settings, uint64_t seed);
