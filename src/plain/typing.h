// Lines from standard input, read a byte at a time so that nothing meant for a later prompt is taken early.
#pragma once

#include "base/buffer.h"

#include <poll.h>

// Zero it to start.
struct typing {
    struct buffer line;
    bool whole;   // `line` is complete, and nothing more is read until typing_clear
    bool ahead;   // more was already there behind it, as it is from a script and is not from a person
    bool ended;   // nothing more will come
    bool unheard; // nobody reads the output any more
};

// Waits until `other` is ready, the timeout ends or, if `listening`, a byte comes.
void typing_wait(struct typing *typing, bool listening, struct pollfd other, int timeout_ms);

void typing_clear(struct typing *typing);
