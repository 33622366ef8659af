// A stream read as UTF-8. One that begins with a UTF-16 byte-order mark is converted; any other passes unchanged.
#pragma once

#include "base/buffer.h"

#include <iconv.h>
#include <stdint.h>
#include <stdio.h>

// Start with {.stream = ...}. The stream stays the caller's.
struct text_input {
    FILE *stream;
    enum { TEXT_INPUT_UNREAD, TEXT_INPUT_BYTES, TEXT_INPUT_UTF16 } state;
    iconv_t converter;
    char ready[4];
    uint8_t taken, ready_count;
};

int text_input_converted_byte(struct text_input *input);

// The next byte, or EOF. It never reads further than the character in hand. Broken UTF-16 gives U+FFFD.
static inline int text_input_byte(struct text_input *input)
{
    return input->state == TEXT_INPUT_BYTES ? getc_unlocked(input->stream) : text_input_converted_byte(input);
}

void text_input_close(struct text_input *input);

// The same for bytes in memory.
void text_input_decode(struct buffer *text);
