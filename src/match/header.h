// How a match is set up: all that stands before its first round.
#pragma once

#include "base/user_text.h"
#include "rules/rules.h"

enum { PLAYER_TEXT_SIZE = 1024 };

struct header {
    struct rules rules;
    char names[MAX_SEATS][NAME_SIZE];          // empty where not given
    char players[MAX_SEATS][PLAYER_TEXT_SIZE]; // "steady", "exec:./bot"; empty or "human" for a person
    bool seeded;
    uint64_t seed;
    int32_t start[MAX_SEATS];
};

bool header_is_human(const struct header *header, uint8_t seat);

// A bit for each seat that a person plays.
uint8_t header_humans(const struct header *header);

// What to call a seat: its name; else its level, such as "Steady" or, among several, "Steady 3"; else "Seat 3".
struct seat_name {
    char text[NAME_SIZE];
};
struct seat_name header_seat_name(const struct header *header, uint8_t seat);
