// Bones and sets of them. A bone is numbered high * (high + 1) / 2 + low, so each set is a prefix of the next.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_NUMBER = 18,
    MAX_BONES = 190,
    BONE_UNKNOWN = 255,
    BONE_TEXT_SIZE = 8,
    SET_WORDS = 3,
};

struct bone_set {
    uint64_t words[SET_WORDS];
};

struct bone_halves {
    uint8_t high, low;
};

extern const struct bone_halves bone_halves[MAX_BONES];

// The bones that bear each number. The last entry is empty: it is what a blank asks for in Matador.
extern const struct bone_set bone_suits[MAX_NUMBER + 2];

static inline uint8_t bone_of(uint8_t one, uint8_t other)
{
    unsigned high = one > other ? one : other;
    return (uint8_t)(high * (high + 1) / 2 + (one + other - high));
}

static inline uint8_t bone_high(uint8_t bone)
{
    return bone_halves[bone].high;
}

static inline uint8_t bone_low(uint8_t bone)
{
    return bone_halves[bone].low;
}

static inline uint8_t bone_pips(uint8_t bone)
{
    return (uint8_t)(bone_high(bone) + bone_low(bone));
}

static inline bool bone_is_double(uint8_t bone)
{
    return bone_high(bone) == bone_low(bone);
}

// The right to lead: doubles first, then most pips, then the higher half.
static inline unsigned bone_lead_rank(uint8_t bone)
{
    return (bone_is_double(bone) ? 1U << 12 : 0) | (unsigned)bone_pips(bone) << 5 | bone_high(bone);
}

// How many bones a double-`set` has.
static inline uint8_t bones_in_set(uint8_t set)
{
    return (uint8_t)((set + 1) * (set + 2) / 2);
}

static inline bool set_has(struct bone_set set, uint8_t bone)
{
    return (set.words[bone / 64] >> (bone % 64) & 1) != 0;
}

static inline void set_add(struct bone_set *set, uint8_t bone)
{
    set->words[bone / 64] |= UINT64_C(1) << (bone % 64);
}

static inline void set_remove(struct bone_set *set, uint8_t bone)
{
    set->words[bone / 64] &= ~(UINT64_C(1) << (bone % 64));
}

static inline struct bone_set set_and(struct bone_set a, struct bone_set b)
{
    return (struct bone_set){{a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2]}};
}

static inline struct bone_set set_or(struct bone_set a, struct bone_set b)
{
    return (struct bone_set){{a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2]}};
}

static inline struct bone_set set_without(struct bone_set a, struct bone_set b)
{
    return (struct bone_set){{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1], a.words[2] & ~b.words[2]}};
}

static inline bool set_is_empty(struct bone_set set)
{
    return (set.words[0] | set.words[1] | set.words[2]) == 0;
}

static inline bool set_equals(struct bone_set a, struct bone_set b)
{
    return set_is_empty(set_or(set_without(a, b), set_without(b, a)));
}

// Counts within each byte, then adds the bytes. Without a processor flag, the compiler's own count is a slow call.
static inline uint8_t set_count(struct bone_set set)
{
    uint64_t bytes = 0;
#pragma GCC unroll 3
    for (int word = 0; word < SET_WORDS; word++) {
        uint64_t pairs = set.words[word] - (set.words[word] >> 1 & 0x5555555555555555U);
        uint64_t nibbles = (pairs & 0x3333333333333333U) + (pairs >> 2 & 0x3333333333333333U);
        bytes += (nibbles + (nibbles >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    }
    return (uint8_t)(bytes * 0x0101010101010101U >> 56);
}

// Removes and returns the lowest-numbered bone, or BONE_UNKNOWN from an empty set.
static inline uint8_t set_take(struct bone_set *set)
{
#pragma GCC unroll 3
    for (int word = 0; word < SET_WORDS; word++)
        if (set->words[word] != 0) {
            int bone = word * 64 + __builtin_ctzll(set->words[word]);
            set->words[word] &= set->words[word] - 1;
            return (uint8_t)bone;
        }
    return BONE_UNKNOWN;
}

// Runs a statement for each `uint8_t bone` of a set, lowest first. `break` works.
#define FOR_EACH_BONE(bone, set) \
    for (struct bone_set bone##_rest = (set); !set_is_empty(bone##_rest); bone##_rest = (struct bone_set){{0}}) \
        for (uint8_t(bone); ((bone) = set_take(&bone##_rest)) != BONE_UNKNOWN;)

// The same for each `uint8_t index` of the ones in a mask.
#define FOR_EACH_BIT(index, mask) \
    for (uint64_t index##_rest = (mask); index##_rest != 0; index##_rest = 0) \
        for (uint8_t(index); index##_rest != 0 && ((index) = (uint8_t)__builtin_ctzll(index##_rest), true); \
             index##_rest &= index##_rest - 1)

extern const struct bone_set bone_doubles;

static inline struct bone_set set_of(uint8_t bone)
{
    struct bone_set set = {{0}};
    set_add(&set, bone);
    return set;
}

// Every bone of a double-`set`.
struct bone_set set_whole(uint8_t set);

// The bone with the best right to lead, or BONE_UNKNOWN from an empty set.
uint8_t set_best_lead(struct bone_set set);

int32_t set_pips(struct bone_set set);

struct bone_text {
    char text[BONE_TEXT_SIZE];
};

// "6-3", higher half first, or "?" for BONE_UNKNOWN.
struct bone_text bone_name(uint8_t bone);
