// A terminal's bytes, in pieces and with pauses between. Nothing may stay undecided once the terminal is quiet.
#include "fuzz/fuzz.h"
#include "tui/term/decoder.h"

#include <sys/param.h>

static void drain(struct decoder *decoder, int64_t now_ms)
{
    for (struct input input; (input = decoder_next(decoder, now_ms)).kind != INPUT_NONE;)
        REQUIRE(input.kind != INPUT_KEY || (input.key > 0 && input.key <= KEY_STATUS_REPLY), "no such key");
}

// The first byte is the length of the pieces, and the second the pause in milliseconds.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct decoder decoder = {0};
    int64_t now_ms = 1;
    for (size_t at = 2; at < size; at += data[0] + 1U, now_ms += data[1]) {
        decoder_feed(&decoder, (const char *)data + at, MIN(data[0] + 1U, size - at), now_ms);
        drain(&decoder, now_ms);
    }
    for (size_t waits = 0; decoder_timeout(&decoder, now_ms) >= 0; waits++) {
        REQUIRE(waits <= size, "the decoder waits for ever");
        now_ms += decoder_timeout(&decoder, now_ms);
        drain(&decoder, now_ms);
    }
    decoder_free(&decoder);
    return 0;
}
