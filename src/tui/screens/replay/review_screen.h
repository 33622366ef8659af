// A screen that grades one seat's choices in a round. It thinks on a thread of its own.
#pragma once

#include "match/record.h"
#include "text/naming.h"
#include "tui/widgets/screen.h"

// Shows the position after the round's first `turn_count` turns, where the chosen move comes next.
typedef void review_jump(struct screen *review, size_t turn_count);

// It keeps a copy of the round. If it cannot start, it ends at once, and `error` says why.
void review_open(struct screen *parent, const struct round_record *round, uint8_t seat, const struct naming *naming,
                 review_jump *jump, struct error *error);
