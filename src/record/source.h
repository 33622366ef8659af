// The lines of a file as UTF-8, whatever its line ends, and from UTF-16 too. Memory does not grow with the file.
#pragma once

#include "base/error.h"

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
    FILE *stream;
    enum { SOURCE_UNKNOWN, SOURCE_UTF8, SOURCE_UTF16_LITTLE, SOURCE_UTF16_BIG } encoding;
    bool after_return;
    size_t length; // differs from the line's strlen if that holds a NUL
    char line[MAX_LINE + 8];
};

void source_open(struct source *source, FILE *stream);
enum source_result source_next(struct source *source, struct error *error);
