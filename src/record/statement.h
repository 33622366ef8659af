// The kinds of line in a record, and who may see each.
#pragma once

#include "base/lines.h"
#include "record/reader.h"

// To whom the censor passes a line of the writer's text.
enum audience {
    AUDIENCE_NOBODY, // so that nothing new can leak
    AUDIENCE_ALL,
    AUDIENCE_HOLDER,  // the bones of a hand or the boneyard, or one that is drawn or discarded
    AUDIENCE_SEED,    // all may know that there is one
    AUDIENCE_PLAYER,  // all may know it, but for a bot's command
    AUDIENCE_BY_NOTE, // it depends on the note's own first word
};

enum statement_kind {
#define STATEMENT(kind, ...) STATEMENT_##kind,
#include "record/statements.def"
    STATEMENT_UNKNOWN,
};

// `text` is what follows the first word, or for a move or a note the whole line.
typedef bool statement_reader(struct reader *reader, const char *text, struct error *error);

struct statement {
    const char *word;
    statement_reader *read;
    enum reader_stage first, last; // when it may come
    enum audience audience;
    bool bears_on_play; // it is more than a name or a remark
};
extern const struct statement statements[STATEMENT_UNKNOWN + 1];

// By a line's first word, in lower case.
enum statement_kind statement_find(const char *word, size_t length);

// Of a line as typed, by its first word, which is stepped past. That of a move, a note or "2 players" is left.
enum statement_kind statement_typed(const char **text);
// Of a line that the writer or the censor wrote.
enum statement_kind statement_of(const struct lines *line);

// Whether such a line is a note on the next move: who made it, or that it finds the engine.
bool statement_tells_of_move(const struct lines *line);

// The offset in written text of the first line of that kind, or of the first round after `round`. With none, the
// text's length.
size_t statement_offset(const char *text, enum statement_kind kind);
size_t statement_offset_after_round(const char *text, int32_t round);

// Drops all after the first `count` moves from `offset` on, but for comments and notes of their own.
void statement_cut_moves(struct buffer *text, size_t offset, size_t count);
