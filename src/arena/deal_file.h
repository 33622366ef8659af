// The deals that a run takes from a file of records. A finished round gives its deal, and an unfinished one the
// position where it stops.
#pragma once

#include "arena/series_terms.h"
#include "rules/referee.h"

struct listed_deal {
    struct rules rules; // of a match that is only this round
    struct deal deal;
    struct turn *turns; // that are made before the players take over
    size_t turn_count;
    bool repeats_hands; // it is another position of an earlier deal
};

struct deal_file {
    struct rules rules; // that the records share, with one round
    struct listed_deal *deals;
    size_t count, capacity;
    struct run_id id;
};

// `file` is zeroed, and must be freed whether or not this works. A deal that comes again is left out, since a run's own
// records have each once for every seating.
bool deal_file_read(struct deal_file *file, const char *path, struct error *error);
void deal_file_free(struct deal_file *file);
