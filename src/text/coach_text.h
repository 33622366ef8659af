// The coach's words: why a move is good or bad, and what a hint and a review say. None ends in a newline.
#pragma once

#include "ai/coach/review.h"
#include "text/naming.h"

// "Otter passed on 4s. You can follow on the 4."
struct phrase coach_text_reasons(const struct naming *naming, const struct rules *rules,
                                 const struct advised_move *advised);

// "play 6-4 a: +17.0 points, 100% to win the round.", and then its reasons.
struct phrase coach_text_advice(const struct naming *naming, const struct rules *rules,
                                const struct advised_move *advised);

// "Seat 1 to play, holding 4-1 6-4". A hand can be long, so this one adds to a buffer.
void coach_text_holding(const struct header *header, const struct view *view, struct buffer *text);

// "blunder"
const char *coach_text_grade(enum grade grade);

// "Made: play 4-1 b: win 71%, +5.3 pts", and the like for the best move.
struct phrase coach_text_made(const struct rules *rules, const struct graded_choice *choice);
struct phrase coach_text_best(const struct rules *rules, const struct graded_choice *choice);

// What stands in place of an empty list of choices.
const char *coach_text_all_forced(void);

// "All Fives, round 2: costliest choices first". It names a `match` after a file's first, which is 1.
struct phrase coach_text_review_title(const struct round_record *round, size_t match);

// "Chance to win the round, as Otter could judge it"
struct phrase coach_text_plot_title(const struct header *header, uint8_t seat);
