// Labels and sentences of a game of tricks, which the screen and plain mode share.
#pragma once

#include "rules/tricks.h"
#include "text/naming.h"

// "6s", "blanks" or "doubles".
struct phrase trick_words_suit(uint8_t suit);

// "5s", "none" or "nello, doubles high".
struct phrase trick_words_contract(enum contract contract);

// A pass, a bid, a contract or a discard: "bid 31" or "trump 5"; or for a button, "31" or "5".
struct phrase trick_words_call(struct move move);
struct phrase trick_words_button(struct move move);

// "Wren bid 32", of the standing bid, with the name within `width` columns.
struct phrase trick_words_bid(const struct naming *naming, const struct position *position, int width);

// What a side has taken and what it needs: "12, need 32" or "1, set at 11", and in brief "12 of 32".
struct phrase trick_words_tally(const struct position *position, uint8_t side, bool brief);

// "1 + 10 = 11".
struct phrase trick_words_sum(const struct rules *rules, const struct trick *trick);

// A trick's bones from the lead on, and with `naming` who played each.
struct phrase trick_words_bones(const struct naming *naming, const struct rules *rules, const struct trick *trick);

// The bones with count that are still to be played, which may be none.
struct phrase trick_words_count_out(const struct position *position);

// What a legal move would do, as the end of a sentence: "6-4 adds 10 to the trick."
struct phrase trick_words_prospect(const struct position *position, struct move move, bool scoring);

// Every whole trick of a round, a line each.
void trick_words_list(const struct naming *naming, const struct history *history, struct buffer *text);
