// What a table's file holds. The file only grows, in batches that each end with "commit", so a crash can leave no
// more than a batch that nobody was told of. doc/server.md describes the format.
#pragma once

#include "net/protocol/protocol.h"
#include "net/protocol/table_terms.h"
#include "table/table.h"

#define TABLE_FILE_PREAMBLE "bones-table\tversion=1\n"
#define TABLE_FILE_COMMIT "commit\n"

enum { MOST_TABLE_FILE_BYTES = 4 << 20 };

struct table_file {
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

void table_file_free(struct table_file *file);

// Adds the finished match to the earlier ones, of which the oldest make way.
void table_file_put_by(struct table_file *file);

// The line that holds everything but the record. The last one in a file counts.
void table_file_write_state(const struct table_file *file, struct buffer *out);

// The record's lines from the offset `from` on. From 0, the earlier matches come first.
void table_file_write_record(const struct table_file *file, size_t from, struct buffer *out);

// Reads a file's contents into a zeroed table, for the caller to table_file_free. A failure is worded
// "line N: ...", and may still leave the table's name and opener.
bool table_file_parse(struct table_file *file, const char *bytes, size_t length, struct error *error);

// Whether a seat waits for a person.
static inline bool table_file_seat_is_open(const struct table_file *file, uint8_t seat)
{
    return !person_exists(&file->people[seat]) && player_is_human(&file->terms.setup.seats[seat].player);
}
