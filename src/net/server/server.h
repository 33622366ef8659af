// The table server: the only referee of an account's shared tables.
#pragma once

#include "profile/home.h"

#include <stdint.h>

// Serves until it is stopped or replaced, or has had no client for `idle_seconds` (0 for never).
bool server_run(const struct home *home, const char *program, int32_t idle_seconds, struct error *error);
