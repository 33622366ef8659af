// A bot's replies, arriving a few bytes at a time: its greeting, then moves.
#include "fuzz/positions.h"
#include "table/bot/bot_reply.h"

#include <sys/param.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < POSITION_BYTES)
        return 0;
    struct position position;
    struct bot_question question = {.hand = positions_choose(data, &position)};
    struct buffer heard = {0};
    struct bot_reply reply = {0};
    struct error error = {""};
    for (size_t at = POSITION_BYTES, piece = data[1] + 1U; at < size && reply.fault == FAULT_NONE; at += piece) {
        buffer_add_bytes(&heard, (const char *)data + at, MIN(piece, size - at));
        while ((reply = bot_reply_take(&heard, question, &error)).answered) {
            if (question.position != NULL)
                positions_require_legal(&position, question.hand, reply.move);
            question.position = &position;
        }
    }
    if (reply.fault != FAULT_NONE)
        fuzz_require_reason(&error);
    buffer_free(&heard);
    return 0;
}
