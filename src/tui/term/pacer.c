#include "tui/term/pacer.h"

#include <sys/param.h>

enum {
    ASK_AFTER_BYTES = 512,
    WINDOW_BYTES = 3000, // under half a second at 56 kbit/s
    SLOW_BYTES_A_MS = 7,
    FIRST_PATIENCE_MS = 1500,
    PATIENCE_MS = 5000,
};

bool pacer_sent(struct pacer *pacer, size_t bytes, int64_t now_ms)
{
    pacer->in_flight += bytes;
    if (pacer->deaf || pacer->asking || pacer->in_flight < ASK_AFTER_BYTES)
        return false;
    pacer->asking = true;
    pacer->asked_about = pacer->in_flight;
    pacer->asked_ms = now_ms;
    return true;
}

void pacer_answered(struct pacer *pacer)
{
    pacer->in_flight = pacer->asking ? pacer->in_flight - pacer->asked_about : 0;
    pacer->asking = pacer->deaf = false;
    pacer->has_answered = true;
}

int pacer_patience(struct pacer *pacer, int64_t now_ms)
{
    if (!pacer->asking)
        return 0;
    int64_t left_ms = pacer->asked_ms + (pacer->has_answered ? PATIENCE_MS : FIRST_PATIENCE_MS) - now_ms;
    if (left_ms > 0)
        return (int)left_ms;
    pacer->asking = false;
    pacer->deaf = !pacer->has_answered;
    pacer->in_flight = 0;
    return 0;
}

int pacer_delay(struct pacer *pacer, int64_t now_ms)
{
    int patience_ms = pacer_patience(pacer, now_ms);
    if (pacer->in_flight <= WINDOW_BYTES)
        return 0;
    if (pacer->has_answered)
        return patience_ms;
    // This terminal may never answer, so meanwhile it is taken to be on a slow link rather than a stalled one.
    int64_t drained_ms = pacer->asked_ms + (int64_t)(pacer->in_flight - WINDOW_BYTES) / SLOW_BYTES_A_MS;
    return (int)MIN(MAX(drained_ms - now_ms, 0), patience_ms);
}
