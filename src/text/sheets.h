// Longer accounts of a match, as text for a pager or a pipe.
#pragma once

#include "text/narrate.h"

// Every move of one of the record's rounds up to `turn_count`, a line each, with bots' comments and the seal.
void sheet_log(const struct naming *naming, const struct record *record, const struct round_record *round,
               size_t turn_count, struct buffer *text);

// A line for each comment on the move that brings the round to `turn_count`. Where the record stops, also those on a
// move that never came, and any forfeit.
void sheet_comments(const struct naming *naming, const struct record *record, const struct round_record *round,
                    size_t turn_count, const char *indent, struct buffer *text);

// What each side scored in each finished round, and the totals now. With `width` too narrow for a table, a list.
void sheet_scores(const struct naming *naming, const struct record *record, const struct position *now, int width,
                  struct buffer *text);

// What a side scored in one of the record's rounds, which may be the one that `now` is in.
int32_t sheet_gain(const struct round_record *round, const struct position *now, uint8_t side);

// The seats from the best score to the worst, with partners together.
void sheet_standings(const struct position *position, uint8_t seats[static MAX_SEATS]);

// The unseen bones, and what each seat is known to lack.
void sheet_unseen(const struct naming *naming, const struct view *view, struct buffer *text);

// "6-3 4-4", heaviest first.
struct phrase sheet_bones(struct bone_set bones);

// "You: 40; Otter: 25"
void sheet_sides(const struct naming *naming, const struct rules *rules, const int32_t *scores, struct buffer *text);
