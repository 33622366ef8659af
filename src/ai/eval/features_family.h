// What traits.c asks of each way of laying bones. Both are called with the bone already out of the outlook's hand.
#pragma once

#include "ai/eval/features.h"

void features_of_line(const struct outlook *outlook, struct move move, float features[static FEATURE_COUNT]);
void features_of_train(const struct outlook *outlook, struct move move, float features[static FEATURE_COUNT]);

// The far ends of the unseen bones that bear a number. `laid` is the move being described.
static inline uint32_t outlook_unseen_links(const struct outlook *outlook, struct move laid, uint8_t number)
{
    uint32_t links = outlook->memory->unplayed.to[number] & ~outlook->hand.to[number];
    if (laid.kind == MOVE_PLAY && (number == laid.near || number == move_far(laid)))
        links &= ~(1U << (bone_pips(laid.bone) - number));
    return links;
}

// The chance that a seat holds none of so many unseen bones, and none of these numbers.
float outlook_miss_chance(const struct outlook *outlook, uint8_t seat, int bones);
float outlook_stuck_chance(const struct outlook *outlook, uint8_t seat, uint32_t numbers);

static inline float feature_bit(uint32_t mask, uint8_t index)
{
    return (float)(mask >> index & 1);
}
