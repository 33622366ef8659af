// The reader's handlers, one for each kind of line. Private to the reader.
#pragma once

#include "record/statement.h"

#define STATEMENT(kind, word, read, ...) statement_reader read;
#include "record/statements.def"
#include "record/typed_move.h"

bool read_close_header(struct reader *reader, struct error *error);

// A person may leave out the parts of a deal that the rules tell: a view's hidden bones, and an empty boneyard.
bool read_complete_deal(struct reader *reader, struct error *error);
// Adds the bones that fill the rest of a line.
bool read_set(const struct reader *reader, const char *text, struct bone_set *bones, struct error *error);
// A position's own lines. The first says whether a line is one, and the last judges them together.
bool read_is_of_position(const char *line);
bool read_position_line(struct reader *reader, const char *line, struct error *error);
bool read_close_position(struct reader *reader, struct error *error);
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

static inline struct move_context read_context(const struct reader *reader)
{
    return (struct move_context){&reader->record.header, reader_position(reader), reader->record.you};
}

// By its number or its name, once the header is closed.
static inline bool read_named_seat(const struct reader *reader, const char **text, uint8_t *seat, struct error *error)
{
    struct move_context context = read_context(reader);
    return typed_seat(text, &context, seat, error);
}

// What the program wrote was right by the release that wrote it, which may be an older or a newer one.
static inline bool read_is_trusted(const struct reader *reader)
{
    return reader->program_wrote || reader->from_table;
}
