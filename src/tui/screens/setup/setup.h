// Sets a table: the game, who sits where, and every rule.
#pragma once

#include "profile/config.h"
#include "tui/widgets/screen.h"

// At a shared table the opener has seat 1, and a seat for a person is an open one.
enum setup_kind { SETUP_LOCAL, SETUP_SHARED };

// Starts from the home's last table, and remembers this one. It is accepted once the player starts a table whose rules
// work. `plan` must outlive the screen.
void setup_open(struct screen *parent, const struct home *home, enum setup_kind kind, struct table_setup *plan,
                screen_listener *listener);
