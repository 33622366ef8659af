// Where one person's files live. A guest over SSH has a home of their own inside the host's.
#pragma once

#include "base/error.h"

#include <limits.h>

struct home {
    char state[PATH_MAX];  // the folder of saves, results, tables and the server's socket; absolute
    char config[PATH_MAX]; // the settings file
    bool guest;            // may not name files or commands, and has limited storage
};

// From BONES_HOME, or else the XDG folders. Nothing is created. The gate adds BONES_GUEST for a guest's.
bool home_find(struct home *home, struct error *error);

// Everything under one folder.
bool home_at(struct home *home, const char *folder, struct error *error);
