// A person's worst mistakes, set again one after another. A puzzle that is solved at the first try does not come back.
#pragma once

#include "profile/grades.h"
#include "table/link.h"

// Takes the costliest few of a game, or of all if that is NULL. It closes after the last. `home` must outlive it.
struct link *puzzle_link_open(const struct home *home, const enum game *game, struct error *error);
