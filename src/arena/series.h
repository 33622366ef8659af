// A run in progress: its threads play, and a poll loop takes in their deals, in order, and stores them.
#pragma once

#include "arena/series_files.h"
#include "arena/thread_pool.h"

#include <poll.h>

// Zero it, and fill in results.terms.
struct series {
    struct results results;
    struct buffer notices; // the first few forfeits, a line each, for the caller to show and clear
    bool over;             // all is played, the test is settled, or something failed

    struct series_files files;
    struct thread_pool *pool;
    struct error failure; // empty if there is none
    bool never_began;     // it failed before any deal, so the files that it made are not worth keeping
    int64_t kept_deals, kept_at_ms;
    size_t notice_count;
};

// Opens the files, and takes up from where they left off.
bool series_open(struct series *series, const struct series_files_options *options, struct error *error);

// `setup` need not say what follows from the series: its terms, and whether records or times are kept. With an
// observer, bots' standard error is thrown away.
void series_start(struct series *series, int32_t threads, struct runner_setup setup);

// What to poll. Returns the longest wait before series_pump is due.
int series_watch(const struct series *series, struct pollfd *watched);
void series_pump(struct series *series);

// Stops play, stores the results and closes the files. Returns false if anything failed since series_open.
bool series_close(struct series *series, struct error *error);
