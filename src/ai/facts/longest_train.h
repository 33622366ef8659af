// The longest chain that a hand can lay from a number: the plan of a Mexican Train player.
#pragma once

#include "rules/position.h"

// A hand as a graph: bit j of to[i] is the bone i-j. The last entry is empty, as in bone_suits.
struct links {
    uint32_t to[MAX_NUMBER + 2];
};

struct longest_train {
    uint8_t length;
    int16_t pips;
    uint8_t bones[MAX_BONES]; // in the order that they are laid
};

enum {
    LONGEST_TRAIN_THOROUGH = 30000, // steps: exact for all but huge hands
    LONGEST_TRAIN_HASTY = 300,      // for playouts
    LONGEST_TRAIN_BONE = 30,        // what a bone is worth in pips, besides its own

};

static inline void links_flip(struct links *links, uint8_t bone)
{
    uint8_t high = bone_high(bone), low = bone_low(bone);
    links->to[high] ^= 1U << low;
    if (high != low)
        links->to[low] ^= 1U << high;
}

static inline struct links links_of(struct bone_set bones)
{
    struct links links = {{0}};
    FOR_EACH_BONE (bone, bones)
        links_flip(&links, bone);
    return links;
}

// Whether the seat to play lays a whole chain in this turn.
static inline bool longest_train_is_due(const struct position *position)
{
    return position->rules.opening_chain && position->train.opening_left > 0;
}

// About the work of a hasty search, in the units of budget.h, for the seat to play.
static inline int64_t longest_train_work(const struct position *position)
{
    int64_t held = position->held[position->turn];
    return 4 + held * held / 12;
}

// The best chain that `steps` of search find.
void longest_train_find(const struct links *hand, uint8_t from_number, int32_t steps, struct longest_train *plan);

// The best chain, in order. Returns its length.
uint8_t longest_train_of(struct bone_set hand, uint8_t from_number, uint8_t bones[static MAX_BONES]);
