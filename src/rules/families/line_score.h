// Points in a line game: the count after a play, and the end of a round.
#pragma once

#include "rules/family.h"

// Scores the count of the play just made. Returns true if that ends the match.
bool score_count(struct position *position, bool going_out);

// The family's `settle`.
bool score_line_round(struct position *position);
