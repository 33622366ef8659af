// The one way out for the writer's text. It passes only lines that it knows, as statements.def says.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

// Makes one seat's view. Start with {.seat = ...}, where NO_SEAT is a watcher.
struct censor {
    uint8_t seat;
    const uint32_t *random; // for a bot, the number that it is sent in the header; otherwise NULL
    bool publishing;        // see censor_publish
    bool introduced;        // "you" has been written for this match
    size_t read;            // how much of the text is done
    struct buffer dealt;    // the round's bones, held back until its salt
};

// Adds to `view` what follows from the text's whole lines between censor->read and `length`. The text begins at a
// "game" line, and so does the view.
void censor_catch_up(struct censor *censor, const char *text, size_t length, struct buffer *view);
void censor_free(struct censor *censor);

// Adds the text's finished rounds as a whole record that anyone may have: with every bone, but with no seed, command
// or private note. It adds nothing if there are none.
void censor_publish(const char *text, size_t length, struct buffer *record);
