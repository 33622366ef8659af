// What an attentive player remembers of a round, kept small enough to carry through playouts. It is a rough guide
// for heuristics; rules/knowledge.h holds what is proved.
#pragma once

#include "ai/facts/longest_train.h"
#include "rules/view.h"

struct round_memory {
    struct links unplayed;
    uint8_t bearing[MAX_NUMBER + 2]; // how many unplayed bones bear each number
    int16_t pips;                    // on unplayed bones
    uint32_t lacks[MAX_SEATS];  // the numbers that each seat was stuck on since it last took a bone, or did not follow
    uint32_t showed[MAX_SEATS]; // the numbers that it left showing
};

// What the seat to play goes by, in a real round or an imagined one.
struct situation {
    const struct position *position;
    const struct round_memory *memory;
    struct bone_set hand;
};

void round_memory_begin(struct round_memory *memory, const struct position *opening);
void round_memory_from_history(struct round_memory *memory, const struct history *history);

// Takes note of a move, given the position before it.
void round_memory_note(struct round_memory *memory, const struct position *before, struct move move);

// The number that a bone must bear to go on an end.
static inline uint8_t round_memory_wanted(const struct rules *rules, uint8_t shown)
{
    return rules->match_sum ? (uint8_t)(rules->set + 1 - shown) : shown;
}

// A bit for each number that these ends ask for.
static inline uint32_t round_memory_numbers(const struct position *position, uint64_t ends)
{
    uint32_t numbers = 0;
    FOR_EACH_BIT (end, ends)
        numbers |= 1U << position_wants(position, end);
    return numbers;
}
