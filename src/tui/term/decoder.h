// Turns a terminal's bytes into keys and mouse reports, however a link splits them. Curses' getch has one
// timeout for Esc and for every sequence, so it cannot both act on Esc quickly and wait for the rest of an arrow.
#pragma once

#include "tui/term/input.h"

// Keys that the terminal acts on itself, and no screen sees.
enum { KEY_INTERRUPT = 'C' - '@', KEY_REDRAW = 'L' - '@', KEY_STATUS_REPLY = K_PAGE_DOWN + 1 };

// A zeroed decoder is ready.
struct decoder {
    struct buffer bytes;
    int64_t last_byte_ms;
    int64_t escape_until_ms; // until then, the rest of an Esc that was already acted on may still arrive
    bool after_return;
    bool pasting, gap_due; // a gap is one space, for any line ends and tabs between two pasted characters
    size_t pasted;
};

void decoder_free(struct decoder *decoder);
void decoder_feed(struct decoder *decoder, const char *bytes, size_t length, int64_t now_ms);

// The next whole input, without its spot, or INPUT_NONE.
struct input decoder_next(struct decoder *decoder, int64_t now_ms);

// After INPUT_NONE: milliseconds until an unfinished sequence is given up, or -1 if there is none.
int decoder_timeout(const struct decoder *decoder, int64_t now_ms);
