// A JSON value on a line of its own. Each of these releases the value. `flags` are Jansson's.
#pragma once

#include "base/buffer.h"
#include "base/lines.h"

#include <jansson.h>
#include <stdio.h>

void json_line_add(struct buffer *text, json_t *value, size_t flags);
void json_line_print(FILE *stream, json_t *value, size_t flags);

// Adds an object to a file of them, unless it has a "key" that a line there has too. It refuses if the file is already
// longer than `most_bytes`. Safe beside other threads and processes.
bool json_line_append_once(const char *path, json_t *object, size_t most_bytes, struct error *error);

// The lines of such a file that could not be read.
struct skipped_lines {
    size_t count, first;
};

// A blank line does not count.
void skipped_lines_add(struct skipped_lines *skipped, const struct lines *line);

// Adds a line that names the first, if there are any.
void skipped_lines_describe(struct skipped_lines skipped, const char *file, struct buffer *text);
