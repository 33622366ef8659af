// Text made of "key = value" lines under "[section]" headings, read a line at a time and edited in place.
#pragma once

#include "base/buffer.h"

enum { INI_TEXT_SIZE = 256 };

enum ini_kind { INI_BLANK, INI_COMMENT, INI_SECTION, INI_PAIR, INI_BROKEN };

// Zero it to read from the start.
struct ini_line {
    enum ini_kind kind;
    size_t number;
    size_t start, end;             // in the text; the end is past the newline
    size_t value_start, value_end; // of a pair
    char section[INI_TEXT_SIZE];   // that the line is in; empty before the first heading
    char key[INI_TEXT_SIZE], value[INI_TEXT_SIZE];
    const char *problem; // with a broken line
};

// Drops leading byte-order marks, turns UTF-16 that has one into UTF-8, and a lone CR into a newline.
void ini_decode(struct buffer *text);

// Steps to the next line, or returns false at the end.
bool ini_next(const struct buffer *text, struct ini_line *line);

// Gives a key its value, or with NULL removes it. Every other line stays as it is.
void ini_set(struct buffer *text, const char *section, const char *key, const char *value);
