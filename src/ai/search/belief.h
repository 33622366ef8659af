// How well an imagined deal explains the plays that the other seats chose.
//
// A seat is taken to play in one of two styles, by the evaluator or as `greedy`, with the odd slip. Which one is
// itself inferred from the round so far, so the same settings serve against any opponent.
#pragma once

#include "ai/search/playout.h"

enum {
    BELIEF_TURNS = 24,   // of each seat's, the latest
    BELIEF_MEMORY = 4096 // hands
};

struct past_turn {
    struct position position;
    struct round_memory memory;
    struct move move;
    struct bone_set ruled_out; // of the bones that the seat held before a draw
};

// The chance of a seat's plays if it holds this hand, jointly with each style.
struct likelihood {
    uint64_t key;
    float skilled, greedy;
};

struct belief {
    const struct view *view;
    const struct evaluator *evaluator;
    uint8_t depth;      // how many plays of each seat to explain
    float greedy_prior; // for an opponent
    uint16_t counts[MAX_SEATS];
    struct past_turn turns[MAX_SEATS][BELIEF_TURNS]; // rings
    struct likelihood known[BELIEF_MEMORY];
};

// Fills a zeroed belief. With `expects_equals`, nobody is taken to be greedy.
void belief_begin(struct belief *belief, const struct view *view, const struct evaluator *evaluator,
                  bool expects_equals);

// Returns the weight of the world's deal, and draws a style for each seat. Adds to `*work`.
double belief_weigh(struct belief *belief, struct world *world, struct rng *rng, int64_t *work);
