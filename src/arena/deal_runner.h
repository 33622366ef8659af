// Plays deals from every seating, on one thread. What it plays follows from the terms and the deal's number alone.
#pragma once

#include "arena/deal_file.h"
#include "arena/tally.h"
#include "table/bot/bot.h"
#include "table/table.h"

#include <stdatomic.h>

// A game in progress, for someone who watches.
struct observed_game {
    const struct table *table;
    int64_t deal;        // from 0
    int32_t game;        // of that deal, from 0
    const char *forfeit; // why the game has ended early, or NULL
};

struct observer {
    atomic_bool open;
    void (*show)(struct observer *observer, const struct observed_game *observed); // play waits until it returns
};

struct runner_setup {
    const struct series_terms *terms;
    const atomic_bool *stop;
    struct observer *observer;         // may be NULL
    const struct deal_file *deal_file; // or NULL
    int32_t start_ms, margin_ms;       // of bots' clocks
    bool keep_records, keep_comments, timed;
};

// Where a deal's results go. The texts are added to.
struct deal_output {
    struct game_result *games;
    struct buffer *records;
    struct buffer *forfeits; // a line for each
    struct entrant_notes *notes;
};

struct deal_runner;

struct deal_runner *runner_new(const struct runner_setup *setup);
void runner_free(struct deal_runner *runner);

// Returns false once told to stop, or with an error if a bot cannot be started. The deal is then void.
bool runner_play(struct deal_runner *runner, int64_t deal, struct deal_output output, struct error *error);
