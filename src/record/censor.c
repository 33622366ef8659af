#include "record/censor.h"

#include "base/memory.h"
#include "match/record.h"

#include <string.h>

struct line {
    const char *text;
    size_t length; // without the newline
};

static bool line_starts(struct line line, const char *start)
{
    return line.length >= strlen(start) && memcmp(line.text, start, strlen(start)) == 0;
}

static bool line_is(struct line line, const char *whole)
{
    return line.length == strlen(whole) && line_starts(line, whole);
}

// Whether the digit at `place` names the censor's seat.
static bool censor_is_own(const struct censor *censor, struct line line, size_t place)
{
    return place < line.length && line.text[place] - '1' == censor->seat;
}

// `lead` bytes, such as "hand 1", are followed by " X-Y" for each bone.
static void censor_deal_line(struct censor *censor, struct line line, size_t lead, bool shown, struct buffer *view)
{
    buffer_add_bytes(&censor->dealt, line.text + lead, line.length - lead);
    buffer_add_bytes(view, line.text, shown ? line.length : lead);
    for (size_t i = lead; i < line.length && !shown; i++)
        if (line.text[i] == ' ')
            buffer_add(view, " ?");
    buffer_add(view, "\n");
}

static bool censor_is_public(const struct censor *censor, struct line line)
{
    static const char *const starts[] = {"game ", "players ", "rule ",  "seat ", "player ", "start ", "round ",
                                         "seal ", "lead ",    "score ", "end ",  "left ",   "salt ",  "winner "};
    if (line.text[0] >= '1' && line.text[0] <= '8')
        return true;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (line_starts(line, starts[i]))
            return true;
    const char order[] = "note " NOTE_ORDER " ";
    return line_is(line, "note " NOTE_UNDO) || line_is(line, "note " NOTE_REPLAYED) ||
           (line_starts(line, order) && censor_is_own(censor, line, strlen(order)));
}

static void censor_line(struct censor *censor, struct line line, struct buffer *view)
{
    struct line after_seat = {line.text + 1, line.length - 1};
    if (line_starts(line, "round ")) {
        if (!censor->introduced)
            buffer_printf(view, "you %d\n", censor->seat == NO_SEAT ? 0 : censor->seat + 1);
        buffer_truncate(&censor->dealt, 0);
    }
    censor->introduced = (censor->introduced || line_starts(line, "round ")) && !line_starts(line, "game ");

    if (line_starts(line, "hand "))
        censor_deal_line(censor, line, strlen("hand 1"), censor_is_own(censor, line, strlen("hand ")), view);
    else if (line_starts(line, "boneyard"))
        censor_deal_line(censor, line, strlen("boneyard"), false, view);
    else if (line_starts(line, "seed "))
        buffer_add(view, "note " NOTE_SEEDED "\n");
    else if (line_starts(line, "player ") && line_starts((struct line){line.text + 8, line.length - 8}, " exec:"))
        buffer_printf(view, "%.8s exec:bot\n", line.text); // a command is the host's own business
    else if (line.text[0] != '#' && line_starts(after_seat, " draw") && !censor_is_own(censor, line, 0))
        buffer_printf(view, "%c draw ?\n", line.text[0]);
    else if (censor_is_public(censor, line))
        buffer_add_bytes(view, line.text, line.length + 1);

    if (line_starts(line, "salt "))
        buffer_printf(view, "dealt%s\n", buffer_text(&censor->dealt));
}

void censor_catch_up(struct censor *censor, const char *text, size_t length, struct buffer *view)
{
    const char *end;
    while (censor->read < length && (end = memchr(text + censor->read, '\n', length - censor->read)) != NULL) {
        struct line line = {text + censor->read, (size_t)(end - text) - censor->read};
        if (line.length > 0)
            censor_line(censor, line, view);
        censor->read += line.length + 1;
    }
}

void censor_free(struct censor *censor)
{
    buffer_free(&censor->dealt);
}
