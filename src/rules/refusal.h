// Judges a move as a person gave it. text/refusal_text.h has the words.
#pragma once

#include "rules/position.h"

enum refusal_code {
    REFUSAL_NONE,
    REFUSAL_MATCH_OVER,
    REFUSAL_NO_ROUND,
    REFUSAL_HIDDEN,
    REFUSAL_NOT_IN_SET,
    REFUSAL_ON_TABLE,
    REFUSAL_NOT_HELD,
    // A lead.
    REFUSAL_MUST_LEAD,
    REFUSAL_LEAD_HAS_NO_END,
    REFUSAL_NOT_HIGHEST,  // `legal` is the lead
    REFUSAL_ENGINE_FIRST, // `legal` lays it, or draws for it
                          // A play.
    REFUSAL_FITS_NOWHERE,
    REFUSAL_DOES_NOT_FIT,
    REFUSAL_FITS_TWO, // on the end of `legal`, and on `end`
    // An end that is closed.
    REFUSAL_SPINNER_SIDES,
    REFUSAL_NOT_MARKED,
    REFUSAL_NO_SUCH_END_YET,
    // One `end` must be played on before any other.
    REFUSAL_OWN_TRAIN_FIRST,
    REFUSAL_START_TRAIN_FIRST,
    REFUSAL_COVER_FIRST,
    REFUSAL_FOOT_FIRST,
    // Other moves.
    REFUSAL_NOTHING_TO_STOP,
    REFUSAL_MUST_STOP,
    REFUSAL_NO_DRAWING,
    REFUSAL_RESERVE,
    REFUSAL_BONEYARD_EMPTY,
    REFUSAL_MUST_PLAY, // such as `legal`
    REFUSAL_ONE_DRAW,
    REFUSAL_MUST_DRAW,
    // A game of tricks.
    REFUSAL_OTHER_STAGE,
    REFUSAL_MUST_BID,
    REFUSAL_BID_RANGE, // `legal` is the least plain bid, and the step of the most is `end`
    REFUSAL_NO_HIGHER_BID,
    REFUSAL_NOT_ALLOWED, // by the rules of this table
    REFUSAL_FEW_DOUBLES,
    REFUSAL_FIXED_BID, // a plunge or splash is `legal`
    REFUSAL_NEEDS_MARK,
    REFUSAL_NELLO_OPPOSED,
    REFUSAL_WHICH_NELLO,
    REFUSAL_MUST_FOLLOW, // such as with `legal`
    REFUSAL_NOT_NEAREST, // as `legal` is
    REFUSAL_COUNT,
};

struct refusal {
    enum refusal_code code;
    struct move legal;
    uint8_t end;
};

// For a play, move.near is the half written first, and move.end is NO_END if none was named. A bone is turned round
// where only that fits, and a missing end is filled in where all that fit are alike. With REFUSAL_NONE, `*move` is
// legal for the seat to play, holding `hand`; otherwise it is unchanged.
struct refusal refusal_judge(const struct position *position, struct bone_set hand, struct move *move);

static inline struct refusal refusal_of(enum refusal_code code)
{
    return (struct refusal){.code = code};
}

static inline bool refusal_binds(enum refusal_code code)
{
    return code >= REFUSAL_OWN_TRAIN_FIRST && code <= REFUSAL_FOOT_FIRST;
}
