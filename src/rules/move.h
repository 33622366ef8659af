// Moves, and how they are written.
#pragma once

#include "rules/rules.h"

enum {
    MAX_ENDS = 42, // Chickenfoot on double-18: six arms, and two more ends for each later double
    NO_END = 255,
    MAX_MOVES = MAX_ENDS * (MAX_NUMBER + 1) + 1, // and one that is no play
};

enum SMALL move_kind { MOVE_PLAY, MOVE_DRAW, MOVE_PASS, MOVE_STOP, MOVE_BID, MOVE_CONTRACT, MOVE_DISCARD };

enum SMALL bid_style { BID_PLAIN, BID_PLUNGE, BID_SPLASH };

// What the bidder names. A number that is trumps stands for itself.
enum SMALL contract {
    CONTRACT_DOUBLES = 7,
    CONTRACT_NO_TRUMPS,
    CONTRACT_NELLO_SUIT,
    CONTRACT_NELLO_HIGH,
    CONTRACT_NELLO_LOW,
    CONTRACT_SEVENS,
    CONTRACT_NELLO, // as typed, without saying which
};

enum { MARK_POINTS = 42, DRAW_FINDS_ENGINE = 1 };

// What a move does not use is 0.
struct move {
    enum move_kind kind;
    union {
        uint8_t bone;
        uint8_t call; // a bid's step, a contract, or in a history DRAW_FINDS_ENGINE
    };
    union {
        uint8_t near; // the half that touches the end; for the first bone of a line, the half that becomes end a
        enum bid_style style;
    };
    uint8_t end; // NO_END for a bone that is laid on none: the first of a line, or one played to a trick
};

struct move_list {
    uint16_t count;
    _Alignas(uint32_t) struct move moves[MAX_MOVES]; // each is written and read in one piece
};

static inline struct move move_play(uint8_t bone, uint8_t near, uint8_t end)
{
    return (struct move){.kind = MOVE_PLAY, .bone = bone, .near = near, .end = end};
}

// Bids rise by a point up to 42, and then by a mark. A step is a bid's place on that scale, which fits in a byte.
static inline uint8_t bid_step(int32_t points)
{
    return (uint8_t)(points <= MARK_POINTS ? points : MARK_POINTS - 1 + points / MARK_POINTS);
}

static inline int32_t bid_points(uint8_t step)
{
    return step <= MARK_POINTS ? step : (step - MARK_POINTS + 1) * MARK_POINTS;
}

static inline int32_t bid_marks(uint8_t step)
{
    return step <= MARK_POINTS ? 1 : step - MARK_POINTS + 1;
}

// Whether the move takes a bone out of the hand.
static inline bool move_takes_bone(struct move move)
{
    return move.kind == MOVE_PLAY || move.kind == MOVE_DISCARD;
}

// The half that a play leaves showing.
static inline uint8_t move_far(struct move move)
{
    return (uint8_t)(bone_pips(move.bone) - move.near);
}

static inline bool move_equals(struct move a, struct move b)
{
    return a.kind == b.kind && a.bone == b.bone && a.near == b.near && a.end == b.end;
}

// The index of a move, or -1. The first bone of a line is found either way round.
int move_list_find(const struct move_list *list, struct move move);

// Ends count from 0: a, b, c... or, in Mexican Train, each seat's train and then the Mexican train.
struct end_text {
    char text[4];
};
struct end_text end_name(const struct rules *rules, uint8_t end);

uint8_t rules_most_ends(const struct rules *rules);

// NO_END if no table of this game has an end of that name.
uint8_t end_find(const struct rules *rules, const char *name);

// "3-6": a play's bone, near half first.
struct bone_text move_bone_name(struct move move);

// As records have it: "play 6-3 a", "draw", "bid 84 plunge", "trump 5".
struct move_text {
    char text[24];
};
struct move_text move_name(const struct rules *rules, struct move move);
