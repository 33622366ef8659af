// What a table's file holds. The file only grows, in batches that each end with "commit", so a crash can leave no
// more than a batch that nobody was told of. doc/server.md describes the format.
#pragma once

#include "net/protocol/protocol.h"
#include "net/protocol/table_terms.h"
#include "table/table.h"

#define LEDGER_PREAMBLE "bones-table\tversion=1\n"
#define LEDGER_COMMIT "commit\n"

enum { MOST_LEDGER_BYTES = 4 << 20 };

struct ledger {
    struct table_terms terms;
    struct person opener;
    struct person people[MAX_SEATS];
    uint8_t stand_ins;     // a bit for each seat that a computer plays until its person is back
    int32_t match;         // from 1, counting rematches; 0 while the table waits, and `table` holds nothing
    int64_t ended;         // when the match ended, as a time_t; 0 before that
    bool credited;         // the result is in everybody's statistics
    struct table table;    // its text is the record
    struct buffer earlier; // the matches before a rematch, as published
};

void ledger_free(struct ledger *ledger);

// Adds the finished match to the earlier ones, of which the oldest make way.
void ledger_put_by(struct ledger *ledger);

// The line that holds everything but the record. The last one in a file counts.
void ledger_write_state(const struct ledger *ledger, struct buffer *out);

// The record's lines from the offset `from` on. From 0, the earlier matches come first.
void ledger_write_record(const struct ledger *ledger, size_t from, struct buffer *out);

// Reads a file's contents into a zeroed ledger, for the caller to ledger_free. A failure is worded
// "line N: ...", and may still leave the table's name and opener.
bool ledger_parse(struct ledger *ledger, const char *bytes, size_t length, struct error *error);

// The finished rounds in the record's first `length` bytes, as a record that anyone may have: with no seed, command
// or private note. Adds nothing if there are none.
void ledger_publish(const struct ledger *ledger, size_t length, struct buffer *out);
