// A bot's replies, arriving a few bytes at a time: its greeting, then moves.
#include "fuzz/positions.h"
#include "table/bot/bot_reply.h"

#include <sys/param.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < POSITION_BYTES)
        return 0;
    struct bot_question question = {.asked = ASKED_READY};
    question.hand = positions_choose(data, &question.position);
    struct bot_words words = {0};
    struct buffer heard = {0};
    struct bot_reply reply = {0};
    struct error error = {""};
    for (size_t at = POSITION_BYTES, piece = data[1] + 1U; at < size && reply.fault == FAULT_NONE; at += piece) {
        buffer_add_bytes(&heard, (const char *)data + at, MIN(piece, size - at));
        while ((reply = bot_reply_take(&heard, &question, &words, &error)).answered) {
            if (question.asked == ASKED_MOVE)
                positions_require_legal(&question.position, question.hand, reply.move);
            question.asked = ASKED_MOVE;
        }
    }
    if (reply.fault != FAULT_NONE)
        fuzz_require_reason(&error);
    REQUIRE(words.name[0] == '\0' || text_check_name(words.name, NULL), words.name);
    fuzz_show(&words.comments);
    buffer_free(&heard);
    return 0;
}
