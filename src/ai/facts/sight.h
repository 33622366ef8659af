// The table after a seat's move, counted as the networks' inputs need it.
//
// A family lists its inputs as a struct of char arrays, with a char for each row of weights. Most inputs join several
// facts about one number or bone, and none names it, so that what is learnt of one holds for the rest.
#pragma once

#include <stdlib.h>

#include "ai/facts/round_memory.h"
#include "ai/network/network.h"

// A file that uses this defines ROWS as the type of its struct.
#define INPUT(inputs, row) inputs_add(inputs, offsetof(ROWS, row))

// The seats that matter most. Between two, the other is the next; among more than four, the one across is whichever of
// the rest holds fewest.
enum role { ROLE_OWN, ROLE_NEXT, ROLE_ACROSS, ROLE_PREVIOUS, ROLE_COUNT };

enum { MOST_LISTED_BONES = 24 }; // a larger hand is told only by its numbers

struct holding {
    struct links links;
    uint8_t counts[MAX_NUMBER + 2]; // of the bones that bear each number
    uint32_t numbers;               // a bit for each that some do
    int pips;                       // with 0-0 at its price
    uint8_t size;
    struct bone_halves bones[MAX_BONES];
};

struct sight {
    const struct position *position;
    const struct round_memory *memory;
    struct bone_set hand; // it lacks a bone that the move draws, unless the deal is imagined
    struct holding own;
    uint8_t unseen[MAX_NUMBER + 2]; // how many unseen bones bear each number
    int unseen_count;
    uint8_t seats[ROLE_COUNT]; // or NO_SEAT
    uint8_t rival;             // the opponent with fewest bones
};

void holding_begin(struct holding *holding, const struct rules *rules, struct bone_set hand);
void sight_begin(struct sight *sight, const struct situation *after, uint8_t seat);

// ROLE_ACROSS for any seat that has no other.
enum role sight_role_of(const struct sight *sight, uint8_t seat);

// What all games' inputs begin with.
struct common_rows {
    char stakes[2];
    char turn[ROLE_COUNT + 1]; // or the round is over
    char draws[2];
    char players[6], set[4];
};

void sight_add_common(const struct sight *sight, struct inputs *inputs);

// The pips that a seat's hand is likely to have.
int sight_likely_pips(const struct sight *sight, uint8_t seat);

// From 0 to 9, by how many bones that bear these numbers a seat is likely to hold.
size_t sight_likely_fits(const struct sight *sight, uint8_t seat, uint32_t numbers);

static inline size_t at_most(int value, int most)
{
    return (size_t)(value < most ? value : most);
}

// From 0 to twice `most`, for a value from -most to most.
static inline size_t about_zero(int value, int most)
{
    return at_most(value > -most ? value + most : 0, 2 * most);
}

// From 0 to 11: exact up to 7, and coarser from there.
static inline size_t coarsely(int count)
{
    return count < 8 ? (size_t)count : 8U + (count >= 10) + (count >= 13) + (count >= 18);
}

// Numbers the pairs of `kinds` kinds, either way round, and then a double of each kind.
#define BONE_KINDS(kinds) ((kinds) * ((kinds) + 3) / 2)

static inline size_t bone_kind(size_t kinds, size_t one, size_t other, bool is_double)
{
    size_t high = one > other ? one : other;
    return is_double ? kinds * (kinds + 1) / 2 + one : high * (high + 1) / 2 + (one + other - high);
}
