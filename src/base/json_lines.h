// A JSON value on a line of its own. Both release the value. `flags` are Jansson's.
#pragma once

#include "base/buffer.h"

#include <jansson.h>
#include <stdio.h>

void json_line_add(struct buffer *text, json_t *value, size_t flags);
void json_line_print(FILE *stream, json_t *value, size_t flags);
