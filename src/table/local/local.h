// A table in this process, with its computers, its save and any number of people at one keyboard.
#pragma once

#include "match/table_setup.h"
#include "profile/home.h"
#include "profile/settings.h"
#include "table/link.h"

// Whose table it is. Both must outlive the link.
struct local_profile {
    const struct home *home;
    const struct settings *settings; // for the speed and the player's name
};

// A new match. `path` names its save, or is NULL for one in the home folder.
struct link *local_start(const struct local_profile *profile, const struct table_setup *setup, const char *path,
                         struct error *error);

// The deal of a day, such as "2026-12-25": begun, resumed, or played again without counting.
struct link *local_start_daily(const struct local_profile *profile, enum game game, const char *date,
                               struct error *error);

// Goes on with the last match in a save, or with the latest unfinished one if `path` is NULL. `seats` is NULL or has
// MAX_SEATS, and each player given in it takes over that seat. An exec: player runs only if it is named there.
struct link *local_resume(const struct local_profile *profile, const char *path, const struct seat *seats,
                          struct error *error);

// Plays on, in a new save, from after `turn_count` turns of a whole record's round. A person takes `seat`.
struct link *local_branch(const struct local_profile *profile, const struct record *record, size_t round_index,
                          size_t turn_count, uint8_t seat, struct error *error);
