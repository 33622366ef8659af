// Grading a person's latest matches, for a command that waits for it.
#pragma once

#include "profile/home.h"

// Says on standard error that it is at work, and whether any are left for next time.
bool grading_with_notice(const struct home *home, struct error *error);
