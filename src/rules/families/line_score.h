// Points in a line game: the count after a play, and the end of a round.
#pragma once

#include "rules/family.h"

// Scores the count of the play just made. Returns true if that ends the match.
bool score_count(struct position *position, bool going_out);

// Scores any bonus that a move brings: a pass once it is counted, or a play before it is.
void score_bonus(struct position *position, struct move move);

// The family's `settle`.
bool score_line_round(struct position *position);
