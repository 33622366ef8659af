// A match as it begins: all that stands in a record before the first round.
#pragma once

#include "match/seat.h"
#include "rules/rules.h"

struct header {
    struct rules rules;
    struct seat seats[MAX_SEATS];
    bool seeded;
    uint64_t seed;
    int32_t start[MAX_SEATS];
};

static inline bool header_is_human(const struct header *header, uint8_t seat)
{
    return player_is_human(&header->seats[seat].player);
}

// A bit for each seat that a person plays.
static inline uint8_t header_humans(const struct header *header)
{
    unsigned humans = 0;
    for (uint8_t seat = 0; seat < header->rules.players; seat++)
        humans |= (unsigned)header_is_human(header, seat) << seat;
    return (uint8_t)humans;
}

// NO_SEAT unless just one person plays.
static inline uint8_t header_only_human(const struct header *header)
{
    unsigned humans = header_humans(header);
    return __builtin_popcount(humans) == 1 ? (uint8_t)__builtin_ctz(humans) : NO_SEAT;
}

static inline struct seat_name header_seat_name(const struct header *header, uint8_t seat)
{
    return seat_name(header->seats, header->rules.players, seat);
}
