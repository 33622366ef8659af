// Lock files that name their holder, and are free again however it ends. A process loses its lock by closing any
// descriptor of the file, so a holder must not ask about its own.
#pragma once

#include "base/error.h"

#include <sys/types.h>

// A descriptor that holds the lock, or -1. `*held` says whether that is because another process has it.
int lock_take(const char *path, bool *held, struct error *error);

// 0 if nobody holds it.
pid_t lock_holder(const char *path);
