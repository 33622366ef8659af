#include "record/source.h"

#include "base/user_text.h"

enum { REPLACEMENT = 0xfffd };

void source_open(struct source *source, FILE *stream)
{
    source->stream = stream;
    source->encoding = SOURCE_UNKNOWN;
    source->after_return = false;
}

// Neither first byte of a UTF-16 byte-order mark can begin UTF-8.
static bool source_detect(struct source *source)
{
    int first = getc(source->stream);
    if (first == 0xff || first == 0xfe) {
        source->encoding = first == 0xff ? SOURCE_UTF16_LITTLE : SOURCE_UTF16_BIG;
        return getc(source->stream) == (first ^ 1);
    }
    source->encoding = SOURCE_UTF8;
    return first == EOF || ungetc(first, source->stream) != EOF;
}

static int32_t source_unit(struct source *source)
{
    int first = getc_unlocked(source->stream);
    if (first == EOF)
        return EOF;
    int second = getc_unlocked(source->stream);
    if (second == EOF)
        return REPLACEMENT;
    return source->encoding == SOURCE_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

// A byte of UTF-8, or a character of UTF-16.
static int32_t source_read(struct source *source)
{
    if (source->encoding == SOURCE_UTF8)
        return getc_unlocked(source->stream);
    int32_t unit = source_unit(source);
    if (unit < 0xd800 || unit > 0xdfff)
        return unit;
    int32_t low = unit < 0xdc00 ? source_unit(source) : 0;
    return low >= 0xdc00 && low <= 0xdfff ? 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00) : REPLACEMENT;
}

enum source_result source_next(struct source *source, struct error *error)
{
    if (source->encoding == SOURCE_UNKNOWN && !source_detect(source)) {
        error_set(error, "this is neither UTF-8 nor UTF-16 text");
        return SOURCE_FAILED;
    }
    int32_t read = source_read(source);
    if (source->after_return && read == '\n')
        read = source_read(source);
    for (source->length = 0; read != EOF && read != '\n' && read != '\r'; read = source_read(source)) {
        if (source->encoding == SOURCE_UTF8)
            source->line[source->length++] = (char)read;
        else
            source->length += text_encode((uint32_t)read, source->line + source->length);
        if (source->length > MAX_LINE) {
            error_set(error, "this line is longer than 64 KiB");
            return SOURCE_FAILED;
        }
    }
    source->line[source->length] = '\0';
    source->after_return = read == '\r';
    if (read != EOF)
        return SOURCE_LINE;
    if (ferror(source->stream)) {
        error_set_errno(error, "cannot read it");
        return SOURCE_FAILED;
    }
    return source->length > 0 ? SOURCE_UNENDED : SOURCE_END;
}
