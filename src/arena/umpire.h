// Plays deals from every seating, on one thread. What it plays follows from the terms and the deal's number alone.
#pragma once

#include "arena/tally.h"
#include "table/table.h"

#include <stdatomic.h>

// A game in progress, for someone who watches.
struct sight {
    const struct table *table;
    int64_t deal;        // from 0
    int32_t game;        // of that deal, from 0
    const char *forfeit; // why the game has ended early, or NULL
};

struct gallery {
    atomic_bool open;
    void (*show)(struct gallery *gallery, const struct sight *sight); // play waits until it returns
};

struct umpire_setup {
    const struct terms *terms;
    const atomic_bool *stop;
    struct gallery *gallery; // may be NULL
    bool keep_records;
    bool quiet_bots;
};

// Where a deal's results go. The texts are added to.
struct deal_output {
    struct game_result *games;
    struct buffer *records;
    struct buffer *forfeits; // a line for each
};

struct umpire;

struct umpire *umpire_new(const struct umpire_setup *setup);
void umpire_free(struct umpire *umpire);

// Returns false once told to stop, or with an error if a bot's process cannot be made. The deal is then void.
bool umpire_play(struct umpire *umpire, int64_t deal, struct deal_output output, struct error *error);
