// A run in progress: its threads play, and a poll loop takes in their deals, in order, and stores them.
#pragma once

#include "arena/crew.h"
#include "arena/journal.h"

#include <poll.h>

// Zero it, and fill in results.terms.
struct contest {
    struct results results;
    struct buffer notices; // the first few forfeits, a line each, for the caller to show and clear
    bool over;             // all is played, the test is settled, or something failed

    struct journal journal;
    struct crew *crew;
    struct error failure; // empty if there is none
    int64_t kept_deals, kept_at_ms;
    size_t notice_count;
};

// Opens the files, and takes up from where they left off.
bool contest_open(struct contest *contest, const struct journal_options *options, struct error *error);

// `gallery` may be NULL. If there is one, bots' standard error is thrown away.
void contest_start(struct contest *contest, int32_t threads, struct gallery *gallery);

// What to poll. Returns the longest wait before contest_pump is due.
int contest_watch(const struct contest *contest, struct pollfd *watched);
void contest_pump(struct contest *contest);

// Stops play, stores the results and closes the files. Returns false if anything failed since contest_open.
bool contest_close(struct contest *contest, struct error *error);
