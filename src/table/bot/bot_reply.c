#include "table/bot/bot_reply.h"

#include "base/lines.h"
#include "record/notation.h"
#include "text/refusal_text.h"

#include <string.h>

const char *fault_name(enum fault fault)
{
    static const char *const names[FAULT_COUNT] = {"none", "crash", "closed", "timeout", "flood", "illegal"};
    return names[fault];
}

static bool bot_reply_understand(const char *line, struct bot_question question, struct move *move, struct error *error)
{
    const char *rest = line;
    if (question.position == NULL)
        return strcmp(notation_word(&rest).text, "ready") == 0 ||
               FAIL(error, "it said \"%.60s\" in place of \"ready NAME\"", line);
    if (notation_move(&rest, &question.position->rules, move, error) && notation_expect_end(rest, error) &&
        move_check(question.position, question.hand, move, error))
        return true;
    error_prefix(error, "it answered \"%.60s\": ", line);
    return false;
}

static struct bot_reply bot_reply_read_line(char *line, size_t length, struct bot_question question,
                                            struct error *error)
{
    struct bot_reply reply = {0};
    if (line[0] == '#')
        return reply;
    length -= length > 0 && line[length - 1] == '\r';
    line[length] = '\0';
    if (strlen(line) != length)
        error_set(error, "its answer holds a NUL byte");
    else if (notation_is_blank(line))
        return reply;
    else
        reply.answered = bot_reply_understand(line, question, &reply.move, error);
    reply.fault = reply.answered ? FAULT_NONE : FAULT_ILLEGAL;
    return reply;
}

struct bot_reply bot_reply_take(struct buffer *heard, struct bot_question question, struct error *error)
{
    struct bot_reply reply = {0};
    size_t taken = 0;
    for (struct lines line = lines_of(heard->bytes, heard->length);
         !reply.answered && reply.fault == FAULT_NONE && lines_next(&line);) {
        if (line.length > MAX_REPLY_LINE) {
            error_set(error, "it wrote a line of more than %d KiB", MAX_REPLY_LINE / 1024);
            reply.fault = FAULT_FLOOD;
        } else if (line.ended) {
            reply = bot_reply_read_line(heard->bytes + taken, line.length, question, error);
            taken += line.length + 1;
        }
    }
    if (taken > 0)
        buffer_consume(heard, taken);
    return reply;
}
