// The shared tables: who is where, and the way to sit, watch or open one.
#pragma once

#include "net/client/remote.h"
#include "tui/term/terminal.h"

// For someone at the host's own account, from the menu.
void lobby_run(struct terminal *terminal, const struct home *home, struct settings *settings);

// `home` is the caller's own, and a guest may change `settings`. False, with the reason, if the server sent them away.
bool lobby_visit(struct terminal *terminal, const struct identity *identity, const struct home *home,
                 struct settings *settings, struct error *error);

// The waiting room and then the table, until the person leaves or the scene closes.
void lobby_sit(struct terminal *terminal, const struct settings *settings, struct remote *remote);
