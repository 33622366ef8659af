// A turn as its player sees it, counted once for all its moves. The next and previous seats are always opponents.
#pragma once

#include "ai/facts/round_memory.h"

struct outlook {
    const struct position *position;
    const struct round_memory *memory;
    struct links hand;
    uint8_t mine[MAX_NUMBER + 2];   // how many bones in the hand bear each number
    uint32_t numbers;               // a bit for each that some do
    uint8_t others[MAX_NUMBER + 2]; // how many unseen bones bear each
    uint8_t seat, next, previous;
    uint8_t partner;  // or NO_SEAT
    float per_unseen; // 1 over the number of unseen bones
    float per_pip;    // makes the heaviest bone weigh 1

    struct longest_train plan; // unset unless the family makes one
};

void outlook_begin(struct outlook *outlook, const struct situation *situation);

// The far ends of the unseen bones that bear a number. `laid` is the move being described.
static inline uint32_t outlook_unseen_links(const struct outlook *outlook, struct move laid, uint8_t number)
{
    uint32_t links = outlook->memory->unplayed.to[number] & ~outlook->hand.to[number];
    if (number == laid.near || number == move_far(laid))
        links &= ~(1U << (bone_pips(laid.bone) - number));
    return links;
}

// The chance that a seat holds none of so many unseen bones, and none of these numbers.
float outlook_miss_chance(const struct outlook *outlook, uint8_t seat, int bones);
float outlook_stuck_chance(const struct outlook *outlook, uint8_t seat, uint32_t numbers);
