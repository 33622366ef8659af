#include "base/text_input.h"

#include "base/user_text.h"

#include <errno.h>

// Returns the first byte, unless it begins a mark.
static int text_input_begin(struct text_input *input)
{
    input->state = TEXT_INPUT_BYTES;
    int first = getc(input->stream);
    if (first != 0xff && first != 0xfe)
        return first;
    int second = getc(input->stream);
    if (second == (first ^ 1)) {
        input->converter = iconv_open("UTF-8", first == 0xff ? "UTF-16LE" : "UTF-16BE");
        if ((intptr_t)input->converter != -1) {
            input->state = TEXT_INPUT_UTF16;
            return text_input_converted_byte(input);
        }
    }
    ungetc(second, input->stream);
    return first;
}

// Converts one character: two bytes, or four if iconv finds two incomplete.
static void text_input_convert(struct text_input *input)
{
    char units[4], *in = units, *out = input->ready;
    size_t unread = fread(units, 1, 2, input->stream), room = sizeof input->ready;
    if (iconv(input->converter, &in, &unread, &out, &room) == (size_t)-1 && errno == EINVAL) {
        unread += fread(units + unread, 1, 2, input->stream);
        iconv(input->converter, &in, &unread, &out, &room);
    }
    input->taken = 0;
    input->ready_count = (uint8_t)(unread > 0 ? text_encode(0xfffd, input->ready) : sizeof input->ready - room);
}

int text_input_converted_byte(struct text_input *input)
{
    if (input->state == TEXT_INPUT_UNREAD)
        return text_input_begin(input);
    if (input->taken == input->ready_count)
        text_input_convert(input);
    return input->taken < input->ready_count ? (unsigned char)input->ready[input->taken++] : EOF;
}

void text_input_close(struct text_input *input)
{
    if (input->state == TEXT_INPUT_UTF16)
        iconv_close(input->converter);
}

void text_input_decode(struct buffer *text)
{
    struct text_input input = {.stream = text->length > 0 ? fmemopen(text->bytes, text->length, "r") : NULL};
    if (input.stream == NULL)
        return;
    struct buffer decoded = {0};
    for (int byte; (byte = text_input_byte(&input)) != EOF;)
        buffer_add_bytes(&decoded, &(char){(char)byte}, 1);
    text_input_close(&input);
    fclose(input.stream);
    buffer_free(text);
    *text = decoded;
}
