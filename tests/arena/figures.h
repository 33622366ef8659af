// Reading what `bones match --json` prints.
#pragma once

#include "support/run.h"

// A number of the run, which must have succeeded, and of one of its players.
double figure_of_run(struct run run, const char *key);
double figure_of_player(struct run run, size_t player, const char *key);

// Defines `await CONDITION` for a script: it tries the condition until it holds.
#define SHELL_AWAIT "await() { until eval \"$1\"; do sleep 0.02; done; }; "
