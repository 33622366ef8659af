// The lines of some bytes in memory, without copying them:
//
//     for (struct lines line = lines_of(bytes, length); lines_next(&line);)
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <string.h>

struct lines {
    const char *text; // not NUL-terminated
    size_t length;    // without the newline
    bool ended;       // by a newline; only the last line can lack one
    size_t number;    // from 1
    const char *rest, *end;
};

static inline struct lines lines_of(const char *bytes, size_t length)
{
    return (struct lines){.rest = bytes, .end = length > 0 ? bytes + length : bytes};
}

static inline struct lines lines_of_text(const char *text)
{
    return lines_of(text, strlen(text));
}

static inline bool lines_next(struct lines *line)
{
    if (line->rest == line->end)
        return false;
    const char *newline = memchr(line->rest, '\n', (size_t)(line->end - line->rest));
    line->text = line->rest;
    line->ended = newline != NULL;
    line->length = (size_t)((line->ended ? newline : line->end) - line->text);
    line->rest += line->length + line->ended;
    line->number++;
    return true;
}

// The last `count` lines of text that ends with a newline, or as many as it has.
static inline const char *lines_last(const struct buffer *text, size_t count)
{
    const char *start = buffer_text(text), *first = start + text->length;
    for (; count > 0 && first > start; count--)
        for (first--; first > start && first[-1] != '\n';)
            first--;
    return first;
}

// Drops the oldest lines of such text until it is no longer than `most` bytes.
static inline void lines_keep(struct buffer *text, size_t most)
{
    while (text->length > most)
        buffer_consume(text, strcspn(text->bytes, "\n") + 1);
}

// The line as a string, in a buffer that is used again for each.
static inline char *lines_copy(const struct lines *line, struct buffer *copy)
{
    buffer_truncate(copy, 0);
    buffer_add_bytes(copy, line->text, line->length);
    return copy->bytes;
}
