// What matters most about a move, as codes that text/coach_text.h words. But for the chance of a bid, each is a fact
// that the seat could check.
#pragma once

#include "rules/knowledge.h"

enum SMALL reason_code {
    REASON_GOES_OUT,
    REASON_LAST_BONE,      // but the round goes on
    REASON_SCORES,         // `amount` points
    REASON_WINS,           // the match, by scoring `amount`
    REASON_PASSES_TARGET,  // so `amount` points do not count
    REASON_BLOCKS,         // with `amount` pips in hand
    REASON_OPENS_SCORE,    // `amount` is the most that `seat` could score in reply
    REASON_PLAYS_OUT_WELL, // for want of a fact
    REASON_PLAYS_OUT_BADLY,

    // Another seat lacks `number`.
    REASON_LACKS,
    REASON_PASSED_ON,
    REASON_DREW_ON,
    REASON_COVERS_LACKED,

    REASON_UNMARKS,
    REASON_CUTS_TRAIN,    // from `amount` bones to `number`
    REASON_EXTENDS_TRAIN, // with `amount` bones to follow
    REASON_KEEPS_TRAIN,   // of `amount` bones
    REASON_CAN_COVER,     // the double laid
    REASON_CANNOT_COVER,

    REASON_ONLY_HOLDER, // of `number`
    REASON_HOLDS_MORE,  // `amount` bones that bear `number`
    REASON_CAN_FOLLOW,  // on `number`
    REASON_CANNOT_FOLLOW,
    REASON_SHEDS_DOUBLE,
    REASON_SHEDS_HEAVIEST, // `amount` pips
    REASON_SHEDS_PIPS,

    REASON_STOPS,       // with `amount` bones in hand
    REASON_STOPS_EARLY, // likewise, though one fits
    REASON_DRAWS_FREELY,
    REASON_NOTHING_FITS,
    REASON_LAYS_ENGINE,
    REASON_SEEKS_ENGINE,
    REASON_HANDS_LEAD_ON,
    REASON_CAPICU, // worth `amount`
    REASON_CHUCHAZO,
    // From here on they are for a game of tricks. `number` is a suit or a contract.
    REASON_TRUMPS_HELD,  // `amount` of them
    REASON_TOP_TRUMPS,   // the highest `amount`
    REASON_OFFS,         // `amount` bones that are no trumps and can be beaten
    REASON_LOW_BONES,    // `amount` have a blank or a 1
    REASON_NEAR_SEVEN,   // `amount` are within a pip of it
    REASON_DOUBLES_HELD, // `amount` of them
    REASON_PARTNER_HAS_BID,
    REASON_MAKES_BID,   // in `amount` per cent of the deals where it stands
    REASON_FORGOES_BID, // the best of them, whose step is `number`; likewise
    REASON_TAKES_LAST_BONE,
    REASON_TAKES_TRICK,   // for certain, with `amount` points so far
    REASON_MAY_BE_BEATEN, // by `amount` unseen bones
    REASON_LOSES_TRICK,
    REASON_GIVES_COUNT,  // `amount` to a partner who is best so far
    REASON_RISKS_COUNT,  // `amount` to an opponent who is
    REASON_PULLS_TRUMPS, // with `amount` unseen
    REASON_CALLS_COUNT,  // `amount` is unseen in the suit that is led
    REASON_VOIDS_SUIT,
    REASON_CANNOT_FOLLOW_SUIT, // another seat has shown that
    REASON_COUNT,

};

struct reason {
    enum reason_code code;
    uint8_t seat; // that it is about
    uint8_t number;
    int32_t amount;
    bool is_missing; // it holds of the move that this one is compared with; `amount` is then by how much more
};

enum { MOST_FACTS = 12, MOST_REASONS = 2 };

struct reasons {
    uint8_t count;
    struct reason items[MOST_FACTS]; // the most telling first
};

// The facts about one move, while they are gathered. A family offers them most telling first.
struct reasoning {
    const struct view *view;
    const struct knowledge *knowledge;
    struct move move;
    struct position after;
    struct bone_set hand, unseen; // after the move
    uint8_t far;                  // the number that the play leaves wanted
    struct reasons reasons;
};

struct reasoning reasoning_begin(const struct view *view, const struct knowledge *knowledge, struct move move);

// The second is about the seat to play, and the number that it leaves.
void reason_offer(struct reasoning *reasoning, enum reason_code code, uint8_t seat, uint8_t number, int32_t amount);
void reason_offer_own(struct reasoning *reasoning, enum reason_code code, int32_t amount);

// The rest offer what the families that lay bones on ends have in common.

// What the move scores or ends, or why it is no play. Returns false if there is no more to say.
bool reason_of_outcome(struct reasoning *reasoning);

// Which other seats lack the number that it leaves, if `far`, or the one that it covers, if `near`.
void reason_of_lacks(struct reasoning *reasoning, bool far, bool near);

// What the next seat might score, where the ends count.
void reason_of_replies(struct reasoning *reasoning);

// How the rest of the hand fits afterwards.
void reason_of_follow(struct reasoning *reasoning);

void reason_of_pips(struct reasoning *reasoning);
