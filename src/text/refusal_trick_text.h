// The part of refusal_text.h that is for a game of tricks.
#pragma once

#include "rules/refusal.h"
#include "text/phrase.h"

struct phrase refusal_trick_words(const struct position *position, struct move move, struct refusal refusal);
