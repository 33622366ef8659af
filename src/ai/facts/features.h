// A move described by numbers of about unit size, from what its player can see. `steady` weighs them by rules of
// thumb, and the searching players by a network.
//
// "Near" is the number that a play covers and "far" the one that it leaves.
#pragma once

#include "ai/facts/outlook.h"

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

// Mexican Train has these in place of the later features. The chain is the best one left for the seat's own train.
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

// Fills in a family's own features. The bone of a play is already out of the outlook's hand.
typedef void feature_finder(const struct outlook *outlook, struct move move, float features[static FEATURE_COUNT]);

// Describes a legal move. The outlook is changed meanwhile, and put back.
void features_of(struct outlook *outlook, struct move move, feature_finder *find, float features[static FEATURE_COUNT]);

// The play whose features weigh most; the first move if there is no play.
struct move features_best_play(struct outlook *outlook, const struct move_list *legal, feature_finder *find,
                               const float weights[static FEATURE_COUNT]);

static inline float feature_bit(uint32_t mask, uint8_t index)
{
    return (float)(mask >> index & 1);
}
