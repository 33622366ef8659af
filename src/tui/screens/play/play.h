// The table as a player sees it, for local and shared play alike.
#pragma once

#include "table/local/local.h"
#include "tui/widgets/screen.h"

enum play_flags {
    PLAY_GUIDED = 1,    // each step is explained for someone who has never played
    PLAY_SIDE_GAME = 2, // a round played again with the hands swapped
    PLAY_OWNS_LINK = 4,
};

// It ends when the player leaves or the table closes. Unless it owns the link, the caller then closes that.
struct screen *play_screen_new(const struct settings *settings, struct link *link, enum play_flags flags);

// Pushes one that owns a link which was just opened. It does nothing if that is NULL.
void play_screen_open(struct screen *parent, const struct settings *settings, struct link *link, enum play_flags flags,
                      screen_listener *listener);

// A replay of a record that has a round, in which the player may play on from any move. `profile` must outlive it.
struct screen *play_screen_new_replay(const struct local_profile *profile, const struct record *record);
