// Why a move will not do, in a player's words.
#pragma once

#include "base/error.h"
#include "rules/refusal.h"
#include "text/phrase.h"

// `move` is as it was given.
struct phrase refusal_words(const struct position *position, struct move move, struct refusal refusal);

// As refusal_judge. `error` may be NULL.
bool move_check(const struct position *position, struct bone_set hand, struct move *move, struct error *error);
