// A move described by numbers of about unit size, from what its player can see. `steady` weighs them by rules of
// thumb, and the searching players by a small network.
//
// "Near" is the number that a play covers and "far" the one that it leaves. The next and previous seats are always
// opponents.
#pragma once

#include "ai/eval/round_memory.h"

// What all the moves of a turn share.
enum context {
    CONTEXT_HELD,
    CONTEXT_NEXT_HELD,
    CONTEXT_PREVIOUS_HELD,
    CONTEXT_PARTNER_HELD,
    CONTEXT_DANGER, // how near an opponent is to going out
    CONTEXT_STOCK,
    CONTEXT_PIPS,
    CONTEXT_HEAVIER, // than the shortest opposing hand is likely to be
    CONTEXT_AHEAD,   // in the last round of a line game
    CONTEXT_BIAS,
    CONTEXT_COUNT,
};

// The first of these serve every game, and the rest line games and Chickenfoot.
enum feature {
    FEATURE_PIPS,
    FEATURE_DOUBLE,
    FEATURE_MINE_FAR,
    FEATURE_MINE_NEAR,
    FEATURE_UNSEEN_FAR,
    FEATURE_UNSEEN_NEAR,
    FEATURE_MY_DOUBLE_FAR,
    FEATURE_MY_DOUBLE_NEAR,
    FEATURE_VARIETY, // numbers still in the hand
    FEATURE_FOLLOW,  // own bones that fit afterwards
    FEATURE_STUCK,   // none does
    FEATURE_NEXT_STUCK,
    FEATURE_NEXT_LACKS_FAR,
    FEATURE_NEXT_LACKS_NEAR,
    FEATURE_SHARED_COUNT,

    FEATURE_POINTS = FEATURE_SHARED_COUNT,
    FEATURE_THREAT,  // what the next seat may score
    FEATURE_PROMISE, // what this hand could score on the same ends
    FEATURE_OPEN,    // unseen bones that fit afterwards
    FEATURE_CUT_OFF, // the share of those that would leave this hand stuck
    FEATURE_SQUARED, // every end asks for the same number
    FEATURE_PRIVATE, // an end that only this hand fits
    FEATURE_BLOCKS,
    FEATURE_WILD, // it spends a matador
    FEATURE_UNSEEN_DOUBLE_FAR,
    FEATURE_UNSEEN_DOUBLE_NEAR,
    FEATURE_PREVIOUS_STUCK,
    FEATURE_PREVIOUS_LACKS_FAR,
    FEATURE_PREVIOUS_LACKS_NEAR,
    FEATURE_PARTNER_STUCK,
    FEATURE_PARTNER_LACKS_FAR,
    FEATURE_PARTNER_LACKS_NEAR,
    FEATURE_PARTNER_SHOWED_FAR,
    FEATURE_PARTNER_SHOWED_NEAR,
    FEATURE_RIVAL_SHOWED_FAR,
    FEATURE_RIVAL_SHOWED_NEAR,
    FEATURE_I_SHOWED_FAR,
    FEATURE_LONE_DOUBLES, // doubles left with no other bone of their number
    FEATURE_ENDS,
    FEATURE_SUM,
    FEATURE_WORST_THREAT,
    FEATURE_COUNT,
};

// Mexican Train has these in place of the later traits. The chain is the best one left for the seat's own train.
enum train_feature {
    TRAIN_CHAIN = FEATURE_SHARED_COUNT,
    TRAIN_CHAIN_PIPS,
    TRAIN_NO_CHAIN,
    TRAIN_SPARES,
    TRAIN_SPARE_DOUBLES,
    TRAIN_SPARES_FIT, // spares that fit a train open to this seat
    TRAIN_SPARE_RUN,  // the chain that spares could lay from the far number, on a shared train
    TRAIN_SPARE_LINKS,
    TRAIN_TAIL_UNSEEN, // unseen bones that would extend the chain
    TRAIN_OWN,
    TRAIN_MEXICAN,
    TRAIN_UNMARKS,
    TRAIN_MARKED,     // the seat's own train, afterwards
    TRAIN_COVERED,    // a double that this hand can cover
    TRAIN_COVER_FREE, // and with a spare, or on its own train
    TRAIN_BARE,       // a double that it cannot
    TRAIN_OWNER_HELD, // on another seat's train: how near that seat is to going out
    TRAIN_OWNER_LACKS_FAR,
    TRAIN_LEADER_STUCK, // the chance that the shortest opposing hand fits nothing
    TRAIN_CHAIN_DOUBLES,
    TRAIN_TAIL_DOUBLE, // the chain ends in a double
    TRAIN_SPARE_NUMBERS,
    TRAIN_SPARE_ODDS, // unseen bones that bear those
    TRAIN_OPENING,
    TRAIN_OUT,
    TRAIN_ENDS_TURN, // a stop
};

// A turn as its player sees it.
struct outlook {
    const struct position *position;
    const struct round_memory *memory;
    struct links hand;
    uint8_t mine[MAX_NUMBER + 2];   // how many bones in the hand bear each number
    uint32_t numbers;               // a bit for each that some do
    uint32_t doubles;               // and for each double in the hand
    uint8_t others[MAX_NUMBER + 2]; // how many unseen bones bear each
    uint8_t seat, next, previous;
    uint8_t partner;  // or NO_SEAT
    uint8_t leader;   // the opponent with fewest bones
    float per_unseen; // 1 over the number of unseen bones
    float per_pip;    // makes the heaviest bone weigh 1
    float contexts[CONTEXT_COUNT];

    // Mexican Train only.
    int32_t plan_steps;
    struct longest_train plan;
};

// Whether it is a first turn of Mexican Train, in which a whole chain is laid.
static inline bool features_is_opening(const struct position *position)
{
    return position->rules.family == FAMILY_TRAIN && position->train.opening_left > 0;
}

// `plan_steps` bounds each search for a train.
void outlook_begin(struct outlook *outlook, const struct position *position, const struct round_memory *memory,
                   struct bone_set hand, int32_t plan_steps);

// Describes a legal move. The outlook is changed meanwhile, and put back.
void features_of(struct outlook *outlook, struct move move, float features[static FEATURE_COUNT]);

// Keeps one of each set of moves that differ only in which of two like ends they use.
void features_drop_twins(const struct position *position, struct move_list *list);

// Where a move, or the one that stands for it, is in such a list; or -1.
int features_find_twin(const struct position *position, const struct move_list *list, struct move move);
