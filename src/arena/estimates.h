// Estimates from a tally. The sample is the deal, since the games of one deal share their luck. Every figure is finite.
#pragma once

#include "arena/tally.h"

// The truth lies within `error` of `value` 95% of the time.
struct estimate {
    double value, error;
};

// Each is for one side: an entrant that fills three seats of four has the mean of the three.
struct rating {
    struct estimate win_rate, margin, elo;
};

struct rating estimate_rate(const struct tally *tally, const struct series_terms *terms, uint8_t entrant);

// An entrant's win rate against one that it has met: as the lone side where it played so, and otherwise as the field.
struct estimate estimate_versus(const struct tally *tally, const struct series_terms *terms, uint8_t entrant,
                                uint8_t other);

// How much Elo a pairing's lone entrant has over its field.
struct estimate estimate_gap(const struct tally *tally, const struct series_terms *terms, struct pairing pairing);

// The sequential probability ratio test of the first entrant's Elo, with a 5% risk of either wrong verdict.
struct sprt {
    enum { SPRT_OPEN, SPRT_ELO0, SPRT_ELO1 } verdict;
    double ratio; // the logarithm of how much likelier the results are under elo1
    double bound; // the test ends at this, or at its negative
};
struct sprt estimate_sprt(const struct tally *tally, const struct series_terms *terms);

// Whether nothing is left to play: every deal is done, or the test is settled.
bool estimate_is_final(const struct tally *tally, const struct series_terms *terms);
