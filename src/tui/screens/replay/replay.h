// Steps through a record on screen.
#pragma once

#include "table/local/local.h"
#include "tui/widgets/screen.h"

// Only the first `round_count` rounds are shown, and that is at least one. The rest says where to begin.
struct replay_range {
    size_t round_count, round_index, turn_count;
};

// How to play on from a move of a whole record. Zeroed, that is not offered.
struct replay_branching {
    const struct local_profile *profile;
    void (*play)(struct screen *replay, const struct settings *settings, struct link *link); // takes the link, or NULL
};

// It keeps a copy of the record, since a table under it goes on.
struct screen *replay_screen_new(const struct settings *settings, const struct record *record,
                                 struct replay_range range, struct replay_branching branching);
