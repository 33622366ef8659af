// Judges a move as a person gave it, and says in a player's words why it will not do.
#pragma once

#include "rules/position.h"

// For a play, move.near is the half written first, and move.end is NO_END if none was named. A bone is turned round
// where only that fits, and a missing end is filled in where there is just one. On success `*move` is legal for
// the seat to play, holding `hand`.
bool verdict_judge(const struct position *position, struct bone_set hand, struct move *move, struct error *error);

// "end a", "train 2" or "the Mexican train".
struct place_text {
    char text[24];
};
struct place_text verdict_place(const struct rules *rules, uint8_t end);
