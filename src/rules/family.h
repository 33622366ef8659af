// What the rules ask of each family of games. Private to the rules. Nothing here assumes that a game has ends: what
// the families that do have them share is in families/ends.h.
#pragma once

#include "rules/refusal.h"
#include "rules/told_table.h"

struct family_rules {
    // Sets up the family's part of a position that was just dealt.
    void (*open)(struct position *position);
    void (*list_moves)(const struct position *position, const struct bone_set *hand, struct move_list *list);
    // The bone is already off the hand and on the table. It sets the turn, or ends the round.
    void (*play)(struct position *position, struct move move);
    // Likewise for a move that neither plays nor draws.
    void (*yield)(struct position *position, struct move move);
    // Asked only during play, with nothing left to draw.
    bool (*is_blocked)(const struct position *position, const struct bone_set *hands, uint8_t hand_count);
    // Scores a round whose pips are counted, and may change the next lead. Returns whether a target is reached.
    bool (*settle)(struct position *position);
    // As refusal_judge, for a move whose bone is held.
    struct refusal (*judge)(const struct position *position, const struct move_list *legal, struct move *move);
    struct proof (*proof)(const struct position *before, struct move move);
    // Lays out a round in play as it is told, for position_set_up.
    enum setup_fault (*set_up)(struct position *position, const struct told_table *told);
    // These are 0 in a game without ends.
    uint8_t (*first_twin)(const struct position *position, uint8_t end);
    uint64_t (*open_ends)(const struct position *position);
    uint64_t (*bare_doubles)(const struct position *position);
    uint8_t (*most_ends)(const struct rules *rules);
};

// Each family defines these in families/NAME.c. Its functions are given in order and not by name, so that one that
// is left out fails to build.
#define FAMILY_RULES(open, list_moves, play, yield, is_blocked, settle, judge, proof, set_up, first_twin, open_ends, \
                     bare_doubles, most_ends) \
    { \
        open, list_moves, play, yield, is_blocked, settle, judge, proof, set_up, first_twin, open_ends, bare_doubles, \
            most_ends \
    }
#define FAMILY(constant, name) \
    extern const struct family_traits name##_traits; \
    extern const struct family_rules name##_rules;
#include "rules/families.def"
#undef FAMILY

extern const struct family_rules *const family_rules[];

static inline const struct family_rules *family_of(const struct rules *rules)
{
    return family_rules[rules->family];
}

static inline uint8_t seat_after(const struct position *position, uint8_t seat)
{
    return seat + 1 == position->rules.players ? 0 : (uint8_t)(seat + 1);
}

static inline void position_pass_turn(struct position *position)
{
    position->turn = seat_after(position, position->turn);
}

static inline void position_end_round(struct position *position, enum ending ending, uint8_t out)
{
    position->phase = PHASE_ENDING;
    position->outcome.ending = ending;
    position->outcome.out = out;
}
