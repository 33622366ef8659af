// What an attentive player remembers of a round, kept small enough to carry through playouts. It is a rough guide
// for heuristics; rules/knowledge.h holds what is proved.
#pragma once

#include "ai/facts/longest_train.h"
#include "rules/view.h"

struct round_memory {
    struct links unplayed;
    uint8_t bearing[MAX_NUMBER + 2]; // how many unplayed bones bear each number
    int16_t pips;                    // on unplayed bones
    uint32_t lacks[MAX_SEATS]; // the numbers that each seat was stuck on since it last took a bone, or did not follow
    uint8_t draws[MAX_SEATS];
    // How many bones each seat had drawn when it was last stuck on each number, plus 1; or 0 if it never was.
    uint8_t stuck_at[MAX_SEATS][MAX_NUMBER + 2];
    uint32_t showed[MAX_SEATS];  // the numbers that it left showing
    uint32_t covered[MAX_SEATS]; // and that it played on
    uint8_t bidders;             // a bit for each seat that bid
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

// How many of the bones that a seat holds might bear a number.
static inline int round_memory_doubts(const struct round_memory *memory, uint8_t seat, uint8_t held, uint8_t number)
{
    int stuck_at = memory->stuck_at[seat][number], since = memory->draws[seat] + 1 - stuck_at;
    return (memory->lacks[seat] >> number & 1) ? 0 : stuck_at == 0 || since > held ? held : since;
}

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
