// A table in this process, with its computers, its save and any number of people at one keyboard.
#pragma once

#include "profile/home.h"
#include "profile/settings.h"
#include "table/link.h"

// Both must outlive the link.
struct local_setup {
    const struct home *home;
    const struct settings *settings; // for the speed and the player's name
};

// A new match. `path` names its save, or is NULL for one in the home folder.
struct link *local_start(const struct local_setup *setup, const struct header *header, const char *path,
                         struct error *error);

// Goes on with the last match in a save, or with the latest unfinished one if `path` is NULL. Each player that is
// not empty in `seats`, which may be NULL, takes over that seat. An exec: player runs only if it is named there.
struct link *local_resume(const struct local_setup *setup, const char *path, const struct header *seats,
                          struct error *error);

// Plays on, in a new save, from after `turn_count` turns of a whole record's round. A person takes `seat`.
struct link *local_branch(const struct local_setup *setup, const struct record *record, size_t round_index,
                          size_t turn_count, uint8_t seat, struct error *error);

// The two-minute game: one round of Draw against steady.
void local_quick_game(struct header *header);
