// The table as a player sees it, for local and shared play alike.
#pragma once

#include "table/link.h"
#include "tui/term/terminal.h"

// Plays until the player leaves or the table closes; the caller then closes the link. With `guided`, each step is
// explained for someone who has never played.
void play_run(struct terminal *terminal, const struct settings *settings, struct link *link, bool guided);
