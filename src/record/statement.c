#include "record/statement.h"

#include "record/notation.h"
#include "record/statement_readers.h"
#include "record/token.h"

#include <ctype.h>
#include <stdlib.h>

const struct statement statements[] = {
#define STATEMENT(kind, word, read, first, last, audience, bears_on_play) \
    {word, read, STAGE_##first, STAGE_##last, AUDIENCE_##audience, bears_on_play},
#include "record/statements.def"
    {0},
};

enum statement_kind statement_find(const char *word, size_t length)
{
    if (length > 0 && isdigit((unsigned char)word[0]))
        return STATEMENT_MOVE;
    for (enum statement_kind kind = STATEMENT_MOVE + 1; length > 0 && kind < STATEMENT_UNKNOWN; kind++) {
        const char *known = statements[kind].word;
        if (known[0] == word[0] && strlen(known) == length && memcmp(known, word, length) == 0)
            return kind;
    }
    return STATEMENT_UNKNOWN;
}

enum statement_kind statement_typed(const char **text)
{
    const char *after = *text;
    struct token first = token_next(&after);
    if (first.kind == TOKEN_NUMBER) {
        struct token second = token_peek(after);
        return token_is(&second, " players ") ? STATEMENT_PLAYERS : STATEMENT_MOVE;
    }
    enum statement_kind kind = statement_find(first.word, strlen(first.word));
    if (kind != STATEMENT_UNKNOWN && kind != STATEMENT_NOTE) {
        *text = after;
        notation_skip_colon(text);
    }
    return kind;
}

enum statement_kind statement_of(const struct lines *line)
{
    const char *space = memchr(line->text, ' ', line->length);
    return statement_find(line->text, space != NULL ? (size_t)(space - line->text) : line->length);
}

bool statement_tells_of_move(const struct lines *line)
{
    static const char lead[] = "note " NOTE_MOVER " ", engine[] = "note " NOTE_ENGINE;
    if (line->length == strlen(engine) && memcmp(line->text, engine, line->length) == 0)
        return true;
    if (line->length < strlen(lead) || memcmp(line->text, lead, strlen(lead)) != 0)
        return false;
    for (int mover = MOVER_STAND_IN; mover < MOVER_COUNT; mover++)
        if (line->length == strlen(lead) + strlen(mover_names[mover]) &&
            memcmp(line->text + strlen(lead), mover_names[mover], strlen(mover_names[mover])) == 0)
            return true;
    return false;
}

size_t statement_offset(const char *text, enum statement_kind kind)
{
    for (struct lines line = lines_of_text(text); lines_next(&line);)
        if (statement_of(&line) == kind)
            return (size_t)(line.text - text);
    return strlen(text);
}

size_t statement_offset_after_round(const char *text, int32_t round)
{
    for (struct lines line = lines_of_text(text); lines_next(&line);)
        if (statement_of(&line) == STATEMENT_ROUND && strtol(line.text + strlen("round"), NULL, 10) > round)
            return (size_t)(line.text - text);
    return strlen(text);
}

void statement_cut_moves(struct buffer *text, size_t offset, size_t count)
{
    size_t moves = 0;
    for (struct lines line = lines_of(text->bytes + offset, text->length - offset); lines_next(&line);) {
        enum statement_kind kind = statement_of(&line);
        moves += kind == STATEMENT_MOVE;
        if (moves > count ? statements[kind].bears_on_play || statement_tells_of_move(&line)
                          : moves == count && statement_tells_of_move(&line))
            continue;
        memmove(text->bytes + offset, line.text, line.length + line.ended);
        offset += line.length + line.ended;
    }
    buffer_truncate(text, offset);
}
