// What the seats and sides are called, from one seat's point of view.
#pragma once

#include "match/header.h"
#include "text/phrase.h"

struct naming {
    struct seat_name names[MAX_SEATS]; // the reader's too: a sentence about them has a form of its own
    uint8_t you;                       // the reader's seat, or NO_SEAT
};

void naming_make(struct naming *naming, const struct header *header, uint8_t you);

// For a column or a list, and never for a sentence: "You" or a name, and with teams "You and Steady 3".
const char *naming_label(const struct naming *naming, uint8_t seat);
struct phrase naming_side_label(const struct naming *naming, const struct rules *rules, uint8_t seat);

// Some seats as the subject of a sentence: whether the reader is among them, and the others by name.
struct subject {
    bool you;
    int others;
    struct phrase names;
};
struct subject naming_subject(const struct naming *naming, unsigned seats);
