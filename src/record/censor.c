#include "record/censor.h"

#include "record/statement.h"
#include "record/writer.h"

#include <inttypes.h>
#include <sys/param.h>

static bool line_has(const struct lines *line, size_t at, const char *text)
{
    return line->length >= at + strlen(text) && memcmp(line->text + at, text, strlen(text)) == 0;
}

// Whether the digit at `place` names the censor's seat.
static bool censor_is_own(const struct censor *censor, const struct lines *line, size_t place)
{
    return place < line->length && line->text[place] - '1' == censor->seat;
}

// `lead` bytes, such as "hand 1", are followed by " X-Y" for each bone.
static void censor_hide_bones(const struct lines *line, size_t lead, struct buffer *view)
{
    buffer_add_bytes(view, line->text, lead);
    for (size_t i = lead; i < line->length; i++)
        if (line->text[i] == ' ')
            buffer_add(view, " ?");
    buffer_add(view, "\n");
}

// Returns whether the line passes as it is. If not, it is written with its bones hidden.
static bool censor_bones(struct censor *censor, enum statement_kind kind, const struct lines *line, struct buffer *view)
{
    size_t lead = strlen("boneyard");
    bool own = false;
    if (kind == STATEMENT_MOVE) {
        bool discards = line_has(line, 1, " discard");
        lead = strlen(discards ? "1 discard" : "1 draw");
        own = !(discards || line_has(line, 1, " draw")) || censor_is_own(censor, line, 0);
    } else if (kind == STATEMENT_HAND) {
        lead = MIN(strlen("hand 1"), line->length);
        own = censor_is_own(censor, line, strlen("hand "));
    }
    if (kind != STATEMENT_MOVE)
        buffer_add_bytes(&censor->dealt, line->text + lead, line->length - lead);
    if (!own)
        censor_hide_bones(line, lead, view);
    return own;
}

static bool note_is(const struct lines *line, const char *whole)
{
    return line->length == strlen(whole) && line_has(line, 0, whole);
}

static bool censor_passes_note(const struct censor *censor, const struct lines *line)
{
    static const char order[] = "note " NOTE_ORDER " ";
    if (statement_tells_of_move(line) || note_is(line, "note " NOTE_CUT_SHORT))
        return true;
    if (censor->publishing)
        return line_has(line, 0, "note " NOTE_DATE " ");
    return note_is(line, "note " NOTE_UNDO) || note_is(line, "note " NOTE_REPLAYED) ||
           (line_has(line, 0, order) && censor_is_own(censor, line, strlen(order)));
}

static void censor_line(struct censor *censor, enum statement_kind kind, const struct lines *line, struct buffer *view)
{
    bool passes = false;
    switch (statements[kind].audience) {
    case AUDIENCE_NOBODY:
        break;
    case AUDIENCE_ALL:
        passes = true;
        break;
    case AUDIENCE_HOLDER:
        passes = censor->publishing || censor_bones(censor, kind, line, view);
        break;
    case AUDIENCE_SEED:
        write_note(view, NOTE_SEEDED);
        break;
    case AUDIENCE_PLAYER:
        passes = !line_has(line, strlen("player 1"), " exec:");
        if (!passes)
            buffer_printf(view, "%.8s exec:bot\n", line->text);
        break;
    case AUDIENCE_BY_NOTE:
        passes = censor_passes_note(censor, line);
        break;
    }
    if (passes)
        buffer_add_bytes(view, line->text, line->length + 1);
}

void censor_catch_up(struct censor *censor, const char *text, size_t length, struct buffer *view)
{
    size_t from = MIN(censor->read, length);
    for (struct lines line = lines_of(text + from, length - from); lines_next(&line) && line.ended;) {
        enum statement_kind kind = statement_of(&line);
        if (kind == STATEMENT_ROUND && !censor->introduced)
            buffer_printf(view, "you %d\n", censor->seat == NO_SEAT ? 0 : censor->seat + 1);
        if (kind == STATEMENT_ROUND || kind == STATEMENT_GAME) {
            censor->introduced = kind == STATEMENT_ROUND;
            buffer_truncate(&censor->dealt, 0);
        }
        censor_line(censor, kind, &line, view);
        if (kind == STATEMENT_PLAYERS && censor->random != NULL)
            buffer_printf(view, "random %" PRIu32 "\n", *censor->random);
        if (kind == STATEMENT_SALT)
            buffer_printf(view, "dealt%s\n", buffer_text(&censor->dealt));
        censor->read += line.length + 1;
    }
}

void censor_free(struct censor *censor)
{
    buffer_free(&censor->dealt);
}

void censor_publish(const char *text, size_t length, struct buffer *record)
{
    struct censor censor = {.seat = NO_SEAT, .publishing = true};
    size_t finished = record->length; // where the last finished round ends
    bool ended = false;
    buffer_add(record, RECORD_PREAMBLE);
    for (struct lines line = lines_of(text, length); lines_next(&line) && line.ended;) {
        enum statement_kind kind = statement_of(&line);
        censor_line(&censor, kind, &line, record);
        ended = kind == STATEMENT_END || (ended && kind != STATEMENT_ROUND);
        if (ended)
            finished = record->length;
    }
    buffer_truncate(record, finished);
}
