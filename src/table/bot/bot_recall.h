// Puts a recorded position to a bot again.
#pragma once

#include "match/record.h"

// The number that the arena sent to that seat's bot; or else, one that follows from `seed`.
uint32_t bot_recall_random(const struct record *record, uint8_t seat, uint64_t seed);

// Starts a bot, and asks it for the move of the seat to play where the record ends. Its comments are added to
// `comments`, even if it fails.
bool bot_recall_move(const struct player *player, const struct record *record, uint64_t seed, struct move *move,
                     struct buffer *comments, struct error *error);
