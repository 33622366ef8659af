// Suits and ranks in a game of tricks. Its set is double-6, so one word holds any of its bones.
#pragma once

#include <stdlib.h>

#include "rules/view.h"

enum { TRICK_COUNT = 7, LEAST_BID = 30, MOON_LEAST_BID = 4, MOON_BID = 21, PLUNGE_DOUBLES = 4, SPLASH_DOUBLES = 3 };

#define TRICK_SET ((UINT32_C(1) << 28) - 1)

static inline uint32_t trick_mask(struct bone_set bones)
{
    return (uint32_t)bones.words[0] & TRICK_SET;
}

static inline struct bone_set trick_bones(uint32_t mask)
{
    return (struct bone_set){{mask}};
}

static inline bool contract_is_nello(enum contract contract)
{
    return contract >= CONTRACT_NELLO_SUIT && contract != CONTRACT_SEVENS;
}

static inline uint32_t trick_trumps(enum contract contract)
{
    if (contract > CONTRACT_DOUBLES)
        return 0;
    return trick_mask(contract == CONTRACT_DOUBLES ? bone_doubles : bone_suits[contract]);
}

// The bones that are of one suit and no other.
static inline uint32_t trick_set_apart(enum contract contract)
{
    return trick_trumps(contract == CONTRACT_NELLO_SUIT ? CONTRACT_DOUBLES : contract);
}

// The suit that a bone calls for when it is led.
static inline uint8_t trick_suit_of(enum contract contract, uint8_t bone)
{
    if ((trick_set_apart(contract) >> bone & 1) == 0)
        return bone_high(bone);
    return contract < CONTRACT_DOUBLES ? (uint8_t)contract : DOUBLES_SUIT;
}

static inline uint32_t trick_suit(enum contract contract, uint8_t suit)
{
    uint32_t apart = trick_set_apart(contract);
    if (suit == (contract < CONTRACT_DOUBLES ? (uint8_t)contract : DOUBLES_SUIT))
        return apart;
    return contract == CONTRACT_SEVENS ? 0 : trick_mask(bone_suits[suit]) & ~apart;
}

// The highest rank takes a trick in which that suit was called for, and the earliest of equals.
static inline int trick_rank(enum contract contract, uint8_t suit, uint8_t bone)
{
    enum { IN_SUIT = 16, TRUMP = 32, HIGH_DOUBLE = 8 };
    if (contract == CONTRACT_SEVENS)
        return IN_SUIT - abs(bone_pips(bone) - 7);
    bool is_trump = (trick_trumps(contract) >> bone & 1) != 0;
    if (!is_trump && (trick_suit(contract, suit) >> bone & 1) == 0)
        return 0;
    uint8_t own = is_trump ? trick_suit_of(contract, bone) : suit;
    int place = own == DOUBLES_SUIT ? bone_high(bone) : 1 + bone_pips(bone) - own;
    if (own != DOUBLES_SUIT && bone_is_double(bone))
        place = contract == CONTRACT_NELLO_LOW ? 0 : HIGH_DOUBLE;
    return (is_trump ? TRUMP : IN_SUIT) + place;
}

// What a bone adds to a trick: its count.
static inline int trick_count(const struct rules *rules, uint8_t bone)
{
    return rules_are_moon(rules) || bone_pips(bone) % 5 != 0 ? 0 : bone_pips(bone);
}

// Whether the seat to play is to bid or to name trumps, in any game.
static inline bool position_awaits_call(const struct position *position)
{
    return rules_have_tricks(&position->rules) && position->phase == PHASE_PLAYING &&
           (position->bidding.stage == TRICK_BIDDING || position->bidding.stage == TRICK_NAMING);
}

// A bit for each seat that plays to tricks.
static inline unsigned trick_players(const struct position *position)
{
    unsigned all = (1U << position->rules.players) - 1;
    return contract_is_nello(position->bidding.contract) ? all & ~(1U << (position->bidding.bidder ^ 2)) : all;
}

// Whether the trick on the table has all its bones, and whether the next bone is a lead.
static inline bool trick_is_whole(const struct position *position)
{
    return position->bidding.trick.seats == trick_players(position);
}

static inline bool trick_awaits_lead(const struct position *position)
{
    return position->bidding.trick.seats == 0 || trick_is_whole(position);
}

// Whether a bone would be the best so far of the trick that it is played to.
static inline bool trick_would_head(const struct position *position, uint8_t bone)
{
    const struct trick *trick = &position->bidding.trick;
    enum contract contract = position->bidding.contract;
    return trick_awaits_lead(position) ||
           trick_rank(contract, trick->suit, bone) > trick_rank(contract, trick->suit, trick->bones[trick->best]);
}

int trick_points(const struct rules *rules, const struct trick *trick);

// The points that make a bid, and that the others need to set it; in Moon, the tricks.
int trick_needed(const struct rules *rules, uint8_t bid);
int trick_needed_to_set(const struct rules *rules, uint8_t bid);

// What a side scored for a round that has ended with a bid.
int32_t position_trick_gain(const struct position *position, uint8_t side);

// The number that most of the bones bear, and the higher of two.
uint8_t trick_longest_suit(struct bone_set hand);

// A hand in order: trumps, and then by the suit that each calls for, highest first. Returns how many.
uint8_t trick_sort(enum contract contract, struct bone_set hand, uint8_t *bones);

// What a player might do without thought: pass or bid the least, name the longest suit, or discard the lightest bone
// outside it. For a play, the first.
struct move trick_plain_choice(struct bone_set hand, const struct move_list *legal);

// The whole tricks of a round, in order. Returns how many.
int trick_list(const struct history *history, struct trick tricks[static TRICK_COUNT]);
