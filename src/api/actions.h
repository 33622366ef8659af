// The number of each move. Models are trained on these, so they never change. doc/library.md has the order.
#pragma once

#include "rules/position.h"

enum {
    FIRST_PLAY_ACTION = 3, // after draw, pass and stop
    CONTRACT_ACTIONS = 13,
    BID_ACTIONS = 64, // of each style
    BID_STYLES = 3,
    MAX_ACTIONS = FIRST_PLAY_ACTION + (1 + MAX_ENDS) * MAX_BONES,
};

// Seats count on from the one that looks or plays, so that what is learnt in one seat serves in all.
static inline uint8_t seat_from(const struct rules *rules, uint8_t own, uint8_t seat)
{
    return (uint8_t)(seat >= own ? seat - own : seat + rules->players - own);
}

// And so do their trains.
static inline uint8_t end_from(const struct rules *rules, uint8_t own, uint8_t end)
{
    return end < rules->players && rules_have_trains(rules) ? seat_from(rules, own, end) : end;
}

static inline int action_count(const struct rules *rules)
{
    int bones = bones_in_set(rules->set), rows = 1 + rules_most_ends(rules) * (rules->match_sum ? 2 : 1);
    return FIRST_PLAY_ACTION + rows * bones +
           (rules_have_tricks(rules) ? bones + CONTRACT_ACTIONS + BID_STYLES * BID_ACTIONS : 0);
}

static inline int action_of_call(int bones, struct move move)
{
    int discards = FIRST_PLAY_ACTION + bones, contracts = discards + bones, bids = contracts + CONTRACT_ACTIONS;
    if (move.kind == MOVE_BID)
        return bids + move.style * BID_ACTIONS + move.call;
    return move.kind == MOVE_CONTRACT ? contracts + move.call : discards + move.bone;
}

// A move of the seat to play.
static inline int action_of(const struct position *position, struct move move)
{
    const struct rules *rules = &position->rules;
    int bones = bones_in_set(rules->set);
    if (move.kind != MOVE_PLAY)
        return move.kind <= MOVE_STOP ? move.kind - MOVE_DRAW : action_of_call(bones, move);
    int row = (uint8_t)(end_from(rules, position->turn, move.end) + 1); // NO_END comes first
    if (rules->match_sum && move.near != bone_high(move.bone))
        row += rules_most_ends(rules);
    return FIRST_PLAY_ACTION + row * bones + move.bone;
}
