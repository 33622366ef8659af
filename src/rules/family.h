// What position.c asks of each way of laying bones. Private to the rules.
#pragma once

#include "rules/position.h"

// Each *_play is called with the bone already off the hand and on the table. It sets the ends and the turn.
void line_play(struct position *position, struct move move);
void train_play(struct position *position, struct move move);
void chickenfoot_play(struct position *position, struct move move);

void train_open(struct position *position);
uint64_t train_open_ends(const struct position *position);

// Ends a turn of Mexican Train with a pass or a stop.
void train_yield(struct position *position, enum move_kind kind);

void chickenfoot_open(struct position *position);

// Scores the count of the play just made. Returns true if that ends the match.
bool score_count(struct position *position, bool going_out);

static inline uint8_t seat_after(const struct position *position, uint8_t seat)
{
    return seat + 1 == position->rules.players ? 0 : (uint8_t)(seat + 1);
}

static inline void position_pass_turn(struct position *position)
{
    position->turn = seat_after(position, position->turn);
}

static inline void position_end_round(struct position *position, enum ending ending, uint8_t out)
{
    position->phase = PHASE_ENDING;
    position->outcome.ending = ending;
    position->outcome.out = out;
}

static inline uint64_t position_all_ends(const struct position *position)
{
    return (UINT64_C(1) << position->end_count) - 1;
}
