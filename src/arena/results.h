// The result file's format, in memory: a version line, a line of settings, and lines of totals of which the last
// counts. doc/matches.md describes it.
#pragma once

#include "arena/tally.h"

enum { NO_RECORDS = -1 };

struct results {
    struct series_terms terms;
    struct tally tally;
    struct entrant_notes notes[MAX_ENTRANTS];
    bool timed;             // the notes have times
    int64_t records_length; // of the records file after these deals, or NO_RECORDS
};

// The whole of a file, and one more line for its end.
void results_write(struct buffer *text, struct results *results);
void results_write_totals(struct buffer *text, struct results *results);

// Reads one run from `*bytes`, up to `end` or the next version line, and steps past it. A torn last line is dropped.
// `*line` counts the lines read; after a failure it is the one at fault.
bool results_parse(const char **bytes, const char *end, struct results *results, size_t *line, struct error *error);

// Whether two sets of terms play the same games, apart from how many and which shard. If not, the error gives the first
// difference, as "seed 1, not 2".
bool results_agree(const struct series_terms *found, const struct series_terms *wanted, struct error *error);

// The same for only the game, its rules and whether a deal is a match.
bool results_share_game(const struct series_terms *found, const struct series_terms *wanted, struct error *error);

// A short hash of all the settings but the number of deals.

struct run_id results_run_id(const struct series_terms *terms);
