// Locks on files. Each is free again however its holder ends.
#pragma once

#include "base/error.h"

#include <sys/types.h>

// Opens a file or folder, as open() does, and keeps it from other copies of the program. With O_NONBLOCK, errno is
// EWOULDBLOCK if one has it; without, this waits. A file system that has no locks gives it unlocked.
int lock_open(const char *path, int flags, mode_t mode);

// A lock file that also names its holder, which only POSIX's kind of lock can. A process loses that kind by closing
// any descriptor of the file, so a holder must not ask about its own.
// Returns a descriptor that holds the lock, or -1. `*held` says whether that is because another process has it.
int lock_take(const char *path, bool *held, struct error *error);

// 0 if nobody holds it.
pid_t lock_holder(const char *path);
