// What the families that lay bones against open ends have in common.
#pragma once

#include "rules/family.h"

// Kept out of line, so that the path which most moves take stays short.
#define RARELY __attribute__((noinline))

static inline uint64_t ends_all(const struct position *position)
{
    return (UINT64_C(1) << position->end_count) - 1;
}

// Of a seat that has no play. It is looked up, so that it is stored in one piece.
static inline struct move ends_stuck_move(const struct position *position)
{
    static const struct move moves[] = {[false] = {.kind = MOVE_PASS}, [true] = {.kind = MOVE_DRAW}};
    return moves[position_may_draw(position)];
}

// The plays on these ends, and a draw or a pass where that is legal. With no end, the leads.
void ends_list_moves(const struct position *position, const struct bone_set *hand, struct move_list *list,
                     uint64_t ends);

// Whether no bone of the hands fits any of these ends.
bool ends_take_nothing(const struct position *position, const struct bone_set *hands, uint8_t hand_count,
                       uint64_t ends);

// Whether the lowest bones of the first or last hand fit one of the first two ends. One nearly always does, which
// spares looking further for a block.
static inline bool ends_take_one_at_a_glance(const struct position *position, const struct bone_set *hands,
                                             uint8_t hand_count)
{
    uint64_t fits = bone_suits[position_wants(position, 0)].words[0] | bone_suits[position_wants(position, 1)].words[0];
    return ((hands[0].words[0] | hands[hand_count - 1].words[0]) & fits) != 0;
}

// `closed` is why the ends that are not open are not.
struct refusal ends_judge(const struct position *position, const struct move_list *legal, struct move *move,
                          struct refusal closed);

// Whether the bones that are down hang together, and can be joined so as to leave the ends. `loose` has a bit for each
// number of which an odd count of halves lies against the side of a double; nothing is asked of those in `unsure`.
bool ends_can_be_joined(const struct position *position, uint32_t loose, uint32_t unsure);

struct proof ends_proof(const struct position *before, struct move move);

// Puts a dealt engine in its place.
static inline void ends_lay_engine(struct position *position, struct move move)
{
    position->engine = move.near;
    position->awaits_engine = false;
}

// A `yield` that only passes the turn, and a `settle` in which each seat adds its pips.
void ends_pass(struct position *position, struct move move);
bool ends_add_pips(struct position *position);
