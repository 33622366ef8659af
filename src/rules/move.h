// Moves, and how they are written.
#pragma once

#include "rules/rules.h"

enum {
    MAX_ENDS = 42, // Chickenfoot on double-18: six arms, and two more ends for each later double
    NO_END = 255,
    MAX_MOVES = MAX_ENDS * (MAX_NUMBER + 1) + 1, // and one that is no play
};

enum SMALL move_kind { MOVE_PLAY, MOVE_DRAW, MOVE_PASS, MOVE_STOP };

// What a move does not use is 0.
struct move {
    enum move_kind kind;
    union {
        uint8_t bone;
        uint8_t call; // what a move that lays no bone names, such as a bid
    };
    uint8_t near; // the half that touches the end; for the first bone of a line, the half that becomes end a
    uint8_t end;  // NO_END for a bone that is laid on none: the first of a line, or one played to a trick
};

struct move_list {
    uint16_t count;
    struct move moves[MAX_MOVES];
};

static inline struct move move_play(uint8_t bone, uint8_t near, uint8_t end)
{
    return (struct move){.kind = MOVE_PLAY, .bone = bone, .near = near, .end = end};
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

// NO_END if no table of this game has an end of that name.
uint8_t end_find(const struct rules *rules, const char *name);

// "3-6": a play's bone, near half first.
struct bone_text move_bone_name(struct move move);

// "play 6-3 a", "draw", "pass" or "stop".
struct move_text {
    char text[24];
};
struct move_text move_name(const struct rules *rules, struct move move);
