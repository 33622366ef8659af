// The title of a terminal's window. The terminal is asked to keep its own, and to put that back afterwards.
#pragma once

#include "base/buffer.h"

// Zeroed, the title is the terminal's own.
struct window_title {
    char shown[256];
};

// Adds to `out` what must be sent, if anything. An empty text gives the title back.
void window_title_set(struct window_title *title, const char *text, bool unicode, struct buffer *out);
