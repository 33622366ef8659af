// Turns the writer's text into one seat's view. It passes only lines that it knows, so nothing new can leak.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

// Start with {.seat = ...}, where NO_SEAT is a watcher.
struct censor {
    uint8_t seat;
    bool introduced;     // "you" has been written for this match
    size_t read;         // how much of the text is done
    struct buffer dealt; // the round's bones, held back until its salt
};

// Adds to `view` what follows from the text's whole lines between censor->read and `length`. The text begins at a
// "game" line, so a view's reader needs "bones 1" from the caller.
void censor_catch_up(struct censor *censor, const char *text, size_t length, struct buffer *view);

void censor_free(struct censor *censor);
