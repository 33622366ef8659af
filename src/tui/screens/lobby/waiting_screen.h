// The waiting room: the seats as they fill, and chat. The play screen takes its place once play starts.
#pragma once

#include "net/client/remote.h"

#include "tui/widgets/screen.h"

// It ends when the person leaves or the scene closes. The caller then closes the remote's link.
struct screen *waiting_screen_new(const struct settings *settings, struct remote *remote);
