// Names a thing in paths and messages, where a person's text must not go: 16 random hexadecimal digits.
#pragma once

#include "base/error.h"

struct id {
    char text[17];
};

struct id id_new(void);
bool id_parse(const char *text, struct id *id, struct error *error);
