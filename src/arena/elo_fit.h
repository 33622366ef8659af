// One Elo for each player, from the gaps that were measured between pairs of them.
#pragma once

#include "arena/estimates.h"

struct elo_gap {
    size_t one, other;
    struct estimate lead; // of the one
};

// Each rating is a lead over the anchor, whose own is exactly 0. Returns a player that no chain of gaps joins to the
// anchor, or else `count`.
size_t elo_fit(const struct elo_gap *gaps, size_t gap_count, size_t anchor, struct estimate *ratings, size_t count);

// The same for the entrants of one run. Returns the anchor: `greedy` among more than two, and otherwise the last.
uint8_t elo_fit_run(const struct tally *tally, const struct series_terms *terms,
                    struct estimate ratings[static MAX_ENTRANTS]);
