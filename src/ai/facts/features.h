// A play described by numbers of about unit size, from what its player can see, for `steady` to weigh.
#pragma once

#include "ai/facts/outlook.h"

enum feature {
    FEATURE_PIPS,
    FEATURE_DOUBLE,

    // In line games and Chickenfoot.
    FEATURE_VARIETY, // numbers still in the hand
    FEATURE_FOLLOW,  // own bones that fit afterwards
    FEATURE_STUCK,   // none does
    FEATURE_NEXT_STUCK,
    FEATURE_POINTS,
    FEATURE_THREAT,  // what the next seat may score
    FEATURE_CUT_OFF, // the share of the unseen bones that fit which would leave this hand stuck
    FEATURE_PRIVATE, // an end that only this hand fits
    FEATURE_WILD,    // it spends a matador
    FEATURE_PREVIOUS_STUCK,
    FEATURE_PARTNER_STUCK,
    FEATURE_COVERS_PARTNER, // a number that the partner showed
    FEATURE_COVERS_RIVAL,

    // In Mexican Train. The chain is the best one left for the seat's own train, and the other bones are spares.
    FEATURE_CHAIN_PIPS,
    FEATURE_SPARES,
    FEATURE_SPARES_FIT, // a train that is open to this seat
    FEATURE_UNMARKS,
    FEATURE_COVER_FREE, // a double that can be covered with a spare, or on the seat's own train
    FEATURE_BARE,       // a double that this hand cannot cover
    FEATURE_OUT,
    FEATURE_COUNT,
};

// Fills in a family's own features. The bone is already out of the outlook's hand.
typedef void feature_finder(const struct outlook *outlook, struct move move, float features[static FEATURE_COUNT]);

feature_finder ai_line_features, ai_train_features;

// The play whose features weigh most; the first move if there is no play. The outlook is changed meanwhile, and put
// back.
struct move features_best_play(struct outlook *outlook, const struct move_list *legal, feature_finder *find,
                               const float weights[static FEATURE_COUNT]);
