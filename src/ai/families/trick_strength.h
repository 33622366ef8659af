// How good seven bones are for a contract, in a game of tricks.
#pragma once

#include "rules/tricks.h"

// An off is a bone that is no trump and that another seat may beat when it is led. Count is in fives.
enum trait {
    TRAIT_TRUMPS,
    TRAIT_LONG_TRUMPS, // beyond four
    TRAIT_TOP_TRUMPS,  // from the highest down, without a gap
    TRAIT_TOP_TRUMP,
    TRAIT_SECOND_TRUMP,
    TRAIT_TRUMP_COUNT,
    TRAIT_MISSING_TRUMP_COUNT,
    TRAIT_WINNERS, // neither trumps nor offs
    TRAIT_OFF_COUNT,
    TRAIT_COUNT_AT_RISK, // unseen, in the suits of the offs
    TRAIT_BACKED_OFFS,   // under the hand's own double
    TRAIT_NO_OFF,
    TRAIT_DOUBLES_TRUMPS,
    TRAIT_NO_TRUMPS,
    TRAIT_NO_TRUMPS_WINNERS,
    TRAIT_NELLO,
    TRAIT_NELLO_DANGER, // summed over the bones: how many could be led below each
    TRAIT_NELLO_WORST,  // the most of those
    TRAIT_NELLO_NO_LEAD,
    TRAIT_SEVENS,
    TRAIT_SEVENS_DISTANCE,
    TRAIT_COUNT,
};

enum { BID_LEVELS = MARK_POINTS - LEAST_BID + 1 };

// The log odds of making a bid are the weighted traits less the bar of its level. tools/bid_fitter.c fits both.
struct bid_model {
    float weights[TRAIT_COUNT];
    float bars[BID_LEVELS];
};

extern const struct bid_model bid_model_42, bid_model_moon;

// `set` is every bone of the game.
void trick_find_traits(const struct rules *rules, uint32_t set, uint32_t hand, enum contract contract,
                       float traits[static TRAIT_COUNT]);
float trick_strength(const struct rules *rules, uint32_t set, uint32_t hand, enum contract contract);

// From 0, for the least bid.
static inline int trick_bid_level(const struct rules *rules, uint8_t bid)
{
    return trick_needed(rules, bid) - (rules_are_moon(rules) ? MOON_LEAST_BID : LEAST_BID);
}

float trick_make_chance(const struct rules *rules, float strength, uint8_t bid);

// The bones that beat one in a trick of that suit, and that are of the suit themselves or, for a trump, trumps.
uint32_t trick_above(enum contract contract, uint8_t suit, uint8_t bone);

// The count on some bones.
static inline int trick_mask_count(const struct rules *rules, uint32_t bones)
{
    enum { FIVES = 1 << 8 | 1 << 11 | 1 << 15, TENS = 1 << 20 | 1 << 25 };
    int count = 0;
    FOR_EACH_BIT (bone, bones & (FIVES | TENS))
        count += trick_count(rules, bone);
    return count;
}

static inline int trick_mask_size(uint32_t bones)
{
    return set_count(trick_bones(bones));
}

// In nello: how many of the other bones lie below one in the suits that it belongs to.
int trick_nello_danger(enum contract contract, uint32_t others, uint8_t bone);
