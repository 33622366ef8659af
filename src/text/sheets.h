// Longer accounts of a match, as text for a pager or a pipe.
#pragma once

#include "text/narrate.h"

// Every move of a round up to `turn_count`, a line each, and its seal.
void sheet_log(const struct naming *naming, const struct round_record *round, size_t turn_count, struct buffer *text);

// What each side scored in each finished round, and the totals now. With `width` too narrow for a table, a list.
void sheet_scores(const struct naming *naming, const struct record *record, const struct position *now, int width,
                  struct buffer *text);

// "6-3 4-4", heaviest first.
struct phrase sheet_bones(struct bone_set bones);

// "You: 40; Steady: 25"
void sheet_sides(const struct naming *naming, const struct rules *rules, const int32_t *scores, struct buffer *text);
