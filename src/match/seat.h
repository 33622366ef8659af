// Who sits at one place of a table.
#pragma once

#include "base/user_text.h"
#include "match/player.h"

// Zeroed, it is a person with no name.
struct seat {
    char name[NAME_SIZE]; // empty where not given
    struct player player;
};

enum { LEVEL_SIZE = 17 };

// What to call one of `count` seats: its name; else, for a computer, the one that goes with the seat; else "Seat 3".
struct seat_name {
    char text[NAME_SIZE];
    char level[LEVEL_SIZE]; // a computer's, such as "steady"; empty for a person
};
struct seat_name seat_name(const struct seat *seats, uint8_t count, uint8_t seat);
