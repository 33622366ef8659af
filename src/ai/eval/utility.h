// What the end of a round is worth to a seat.
#pragma once

#include "rules/position.h"

// The most that is said of a chance that is not proved.
#define UNPROVED_CHANCE 0.99F

// Its side's score less the mean of the others', negated where low scores win.
float utility_margin(const struct position *position, uint8_t seat);

// The chance to win the match between equal players: exact once it is over, with a shared win split.
float utility_match_chance(const struct position *position, uint8_t seat);

// The same, with the round still to be played, in which the margin is expected to come to this.
float utility_chance_at_margin(const struct position *position, uint8_t seat, float margin);

// The share of the win that the seat's side would get if only the points made since `opening` counted.
float utility_round_share(const struct position *opening, const struct position *position, uint8_t seat);

// What a search makes the most of: the chance to win the match, and a little for each point, so that it plays on
// sensibly when the match is as good as decided.
float utility_worth(const struct position *position, uint8_t seat);

// About how much more it is worth to win the round in play than to lose it.
float utility_round_worth(const struct position *position, uint8_t seat);
