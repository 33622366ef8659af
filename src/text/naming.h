// What the seats and sides are called, from one seat's point of view.
#pragma once

#include "match/header.h"

struct naming {
    struct seat_name names[MAX_SEATS];
    uint8_t you; // the seat called "You", or NO_SEAT
};

void naming_make(struct naming *naming, const struct header *header, uint8_t you);

// "You", or with teams "You and Steady 3".
struct side_name {
    char text[2 * NAME_SIZE + 8];
};
struct side_name naming_side(const struct naming *naming, const struct rules *rules, uint8_t seat);
