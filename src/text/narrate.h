// What happened and what to do now. Every point is shown with its arithmetic.
#pragma once

#include "match/playback.h"
#include "text/naming.h"

// "2+3+10 = 15" for the ends as they lie, in a game that counts them.
struct phrase narrate_ends(const struct position *position);

// "Steady played 3-4 on b: 2+3+10 = 15, scores 15." `drawn` is the bone that a draw took, or BONE_UNKNOWN.
struct phrase narrate_turn(const struct naming *naming, const struct position *after, struct turn turn, uint8_t drawn);

// What a legal play would do: "2-3 on a", and with `scoring` ": 2+3+5 = 10, scores 10".
struct phrase narrate_preview(const struct naming *naming, const struct position *position, struct move move,
                              bool scoring);

// Adds the latest turns, going back a seat at a time as far as `width` columns allow; at least one seat's.
void narrate_news(const struct naming *naming, const struct playback *now, int width, struct buffer *text);

// The same for one line that cannot wrap: if even one seat's turns do not fit, only the last.
void narrate_news_line(const struct naming *naming, const struct playback *now, int width, struct buffer *text);

// How a scored round ended. The second adds that and what the round was worth, as one paragraph.
struct phrase narrate_ending(const struct naming *naming, const struct position *position);
void narrate_outcome(const struct naming *naming, const struct position *position, struct buffer *text);

// "You won the match, 105 to 60."
struct phrase narrate_result(const struct naming *naming, const struct position *position);

// "round 3, to 150" or "round 2 of 13"; `joint` stands for the comma.
struct phrase narrate_progress(const struct position *position, const char *joint);

// Asks for the next person at a keyboard that several share.
struct phrase narrate_hand_over(const struct naming *naming, uint8_t seat);
