// Keeps an animation from outrunning the link. Writes to a pty never block however slow the link beyond it is, so
// the terminal is asked for its status now and then: its answer shows that all before the question has arrived.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PACER_QUESTION "\033[5n"

// Zero it, and set `deaf` for a terminal that is known not to answer.
struct pacer {
    bool deaf, has_answered, asking;
    size_t in_flight;   // bytes of animation not known to have arrived
    size_t asked_about; // those of them that were sent before the question
    int64_t asked_ms;
};

// Counts a frame of an animation. Returns whether to send PACER_QUESTION after it.
bool pacer_sent(struct pacer *pacer, size_t bytes, int64_t now_ms);
void pacer_answered(struct pacer *pacer);

// Milliseconds until the link may have room for another frame, unless an answer comes first; 0 for now.
int pacer_delay(struct pacer *pacer, int64_t now_ms);

// Milliseconds for which an answer is still worth waiting for; 0 if none is due.
int pacer_patience(struct pacer *pacer, int64_t now_ms);
