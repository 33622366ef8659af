// What the seats and sides are called, from one seat's point of view.
#pragma once

#include "record/header.h"

struct cast {
    struct seat_name names[MAX_SEATS];
    uint8_t you; // the seat called "You", or NO_SEAT
};

void cast_make(struct cast *cast, const struct header *header, uint8_t you);

// "You", or with teams "You and Steady 3".
struct side_name {
    char text[2 * NAME_SIZE + 8];
};
struct side_name cast_side(const struct cast *cast, const struct rules *rules, uint8_t seat);
