// A shared table in plain mode, from its waiting room on.
#pragma once

#include "net/client/remote.h"

// Like plain_run, once play has started.
bool waiting_run(struct remote *remote, const struct settings *settings, struct error *error);
