// The files of JSON lines in a home's state folder, which only grow.
#pragma once

#include "base/buffer.h"
#include "profile/home.h"

#include <jansson.h>

// As json_line_append_once, within a guest's allowance.
bool home_add_line(const struct home *home, const char *file, json_t *object, struct error *error);

// A missing file is an empty one.
bool home_read_lines(const struct home *home, const char *file, struct buffer *text, struct error *error);
