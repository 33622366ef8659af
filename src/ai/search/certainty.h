// What is sure of a round, wherever the unseen bones lie and whatever the other seats do.
#pragma once

#include "rules/view.h"

// Whether the moves so far leave only one hand possible for each seat.
bool certainty_of_hands(const struct view *view);

enum goal { GOAL_ROUND, GOAL_MATCH };

// Whether the seat can be sure of winning outright after this move, with no help from a partner. False also when the
// proof would take long.
bool certainty_of_win(const struct view *view, struct move move, enum goal goal);
