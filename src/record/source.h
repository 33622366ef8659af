// The lines of a file as UTF-8, whatever its line ends, and from UTF-16 too. Memory does not grow with the file.
#pragma once

#include "base/error.h"
#include "base/text_input.h"

#include <stdint.h>
#include <stdio.h>

enum { MAX_LINE = 65536 };

enum source_result {
    SOURCE_LINE,
    SOURCE_UNENDED, // the last line, which has no line end
    SOURCE_END,
    SOURCE_FAILED,
};

struct source {
    struct text_input input;
    bool after_return;
    size_t length; // differs from the line's strlen if that holds a NUL
    char line[MAX_LINE + 8];
};

// The stream stays the caller's.
void source_open(struct source *source, FILE *stream);
void source_close(struct source *source);
enum source_result source_next(struct source *source, struct error *error);
