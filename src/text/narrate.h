// What happened and what to do now, in plain ASCII sentences. Every point is shown with its arithmetic.
// Past events are told in the past tense, which reads the same for "You" as for a name.
#pragma once

#include "match/playback.h"
#include "text/naming.h"

// "2+3+10 = 15" for the ends as they lie, in a game that counts them.
void narrate_ends(const struct position *position, struct buffer *text);

// "Steady played 3-4 on b: 2+3+10 = 15, scores 15." `after` has just made the move.
void narrate_turn(const struct naming *naming, const struct referee *after, struct turn turn, struct buffer *text);

// What a legal play would do: "2-3 on a", and with `scoring` ": 2+3+5 = 10, scores 10".
void narrate_preview(const struct naming *naming, const struct position *position, struct move move, bool scoring,
                     struct buffer *text);

// The latest turns, a sentence for each seat, going back as far as `width` columns allow; at least one.
void narrate_news(const struct naming *naming, const struct playback *now, int width, struct buffer *text);

// What binds the seat to play, such as "cover the double 3", or nothing.
void narrate_duty(const struct position *position, struct buffer *text);

// How a scored round ended and what it was worth, as one paragraph.
void narrate_outcome(const struct naming *naming, const struct position *position, struct buffer *text);

// "You won the match, 105 to 60."
void narrate_result(const struct naming *naming, const struct position *position, struct buffer *text);

// "round 3, to 150" or "round 2 of 13"; `joint` stands for the comma.
void narrate_progress(const struct position *position, const char *joint, struct buffer *text);
