// Steps through a record on screen.
#pragma once

#include "table/local/local.h"
#include "tui/term/terminal.h"

// `round_index` and `turn_count` say where to begin. With `setup`, the player may play on from any move of a whole
// record; it may be NULL. Only the first `round_count` rounds are shown.
struct replay_range {
    size_t round_count, round_index, turn_count;
};
void replay_run(struct terminal *terminal, const struct settings *settings, const struct record *record,
                struct replay_range range, const struct local_profile *setup);
