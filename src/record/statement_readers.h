// The reader's handlers, one for each kind of line. Private to the reader.
#pragma once

#include "record/statement.h"

#define STATEMENT(kind, word, read, ...) statement_reader read;
#include "record/statements.def"

bool read_close_header(struct reader *reader, struct error *error);

// Settles an open lead on a seat, and checks any claim that waited for it.
bool read_set_leader(struct reader *reader, uint8_t seat, struct error *error);

// Copies the round's result into the record, if it has one by now.
void read_note_result(struct reader *reader);

static inline const struct rules *read_rules(const struct reader *reader)
{
    return &reader->record.header.rules;
}

static inline struct round_record *read_round_in_play(const struct reader *reader)
{
    return &reader->record.rounds[reader->record.round_count - 1];
}

static inline bool read_is_hidden(const struct reader *reader, uint8_t seat)
{
    return reader->record.is_view && seat != reader->record.you;
}
