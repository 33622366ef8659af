// Moves as people write them, and as the program tells them. A move has a verb, a bone and a place, in any order, and
// words that add nothing are passed over. What could mean two things is refused.
#pragma once

#include "base/error.h"
#include "match/header.h"
#include "rules/position.h"

// What "North", "mine" and "the 5" refer to.
struct move_context {
    const struct header *header;
    const struct position *position;
    uint8_t you; // the seat of "I" and "you", or NO_SEAT
};

// Steps past a seat: "2", "2:", "seat 2", "player two", its name, "I" or "you". If there is none, the text stays.
bool typed_seat(const char **text, const struct move_context *context, uint8_t *seat, struct error *error);
// Whether the next word is one that makes a move, such as "plays" or "knocked".
bool typed_verb_follows(const char *text);
// The rest of a line as the seat's move, for move_check. `*drawn` is the bone that a draw names, or BONE_UNKNOWN.
bool typed_move(const char *text, const struct move_context *context, uint8_t seat, struct move *move, uint8_t *drawn,
                struct error *error);
// A whole line as a move of the seat `you`, which it need not name.
bool typed_own_move(const char *line, const struct move_context *context, struct move *move, struct error *error);
