#include "rules/families/ends.h"

#include <assert.h>
#include <string.h>

static struct bone_set ends_matadors(uint8_t set)
{
    struct bone_set matadors = {{1}}; // 0-0
    for (uint8_t low = 1; 2 * low <= set + 1; low++)
        set_add(&matadors, bone_of(low, (uint8_t)(set + 1 - low)));
    return matadors;
}

static inline struct bone_set ends_fits_any(const struct position *position, uint64_t ends)
{
    struct bone_set fits = position->rules.match_sum ? ends_matadors(position->rules.set) : (struct bone_set){{0}};
    FOR_EACH_BIT (end, ends)
        fits = set_or(fits, bone_suits[position_wants(position, end)]);
    return fits;
}

struct bone_set position_playable(const struct position *position)
{
    uint64_t ends = position_open_ends(position);
    return ends == 0 ? set_whole(position->rules.set) : ends_fits_any(position, ends);
}

RARELY static struct move *ends_add_leads(const struct position *position, struct bone_set hand, struct move *next)
{
    if (position->awaits_engine) {
        uint8_t engine = position_engine_in(position, hand);
        *next = engine != BONE_UNKNOWN ? move_play(engine, bone_high(engine), NO_END)
                                       : (struct move){.kind = position_has_stock(position) ? MOVE_DRAW : MOVE_PASS};
        return next + 1;
    }
    if (position->lead == LEAD_HIGHEST && !set_is_empty(hand)) {
        uint8_t forced = set_best_lead(hand);
        *next = move_play(forced, bone_high(forced), NO_END);
        return next + 1;
    }
    FOR_EACH_BONE (bone, hand)
        *next++ = move_play(bone, bone_high(bone), NO_END);
    if (position->lead == LEAD_SIDE && position->turn == position->leader)
        *next++ = (struct move){.kind = MOVE_PASS};
    return next;
}

// A move as one number, so that it is stored in one piece: reading back what was written byte by byte is slow.
static inline uint32_t ends_pack(struct move move)
{
    uint32_t packed;
    static_assert(sizeof packed == sizeof move, "a move is four bytes");
    memcpy(&packed, &move, sizeof packed);
    return packed;
}

// Adds `play` for each bone in one word of a set, where the play's bone is the word's first. The processor cannot
// predict how many bones fit, so a few are written whether they exist or not, and counted if they do. The list
// always has room for one more than its plays.
static inline struct move *ends_add_word(uint64_t bones, uint32_t play, struct move *next)
{
    do {
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++) {
            uint32_t bit = (uint32_t)__builtin_ctzll(bones | UINT64_C(1) << 63);
            memcpy(next, &(uint32_t){play + bit * ends_pack((struct move){.bone = 1})}, sizeof *next);
            next += bones != 0;
            bones &= bones - 1;
        }
    } while (bones != 0);
    return next;
}

static inline struct move *ends_add_plays(const struct position *position, const struct bone_set *hand, uint64_t ends,
                                          struct move *next)
{
    FOR_EACH_BIT (end, ends) {
        uint8_t wanted = position_wants(position, end);
        uint32_t play = ends_pack(move_play(0, wanted, end));
#pragma GCC unroll 3
        for (unsigned word = 0; word < SET_WORDS; word++)
            if (word == 0 || (word == 1 ? position->rules.set > 9 : hand->words[word] != 0))
                next = ends_add_word(hand->words[word] & bone_suits[wanted].words[word],
                                     play + ends_pack((struct move){.bone = (uint8_t)(word * 64)}), next);
    }
    return next;
}

RARELY static struct move *ends_add_sum_plays(const struct position *position, const struct bone_set *hand,
                                              uint64_t ends, struct move *next)
{
    struct bone_set matadors = ends_matadors(position->rules.set), others = set_without(*hand, matadors);
    next = ends_add_plays(position, &others, ends, next);
    FOR_EACH_BIT (end, ends)
        FOR_EACH_BONE (bone, set_and(*hand, matadors)) {
            *next++ = move_play(bone, bone_high(bone), end);
            if (!bone_is_double(bone))
                *next++ = move_play(bone, bone_low(bone), end);
        }
    return next;
}

void ends_list_moves(const struct position *position, const struct bone_set *hand, struct move_list *list,
                     uint64_t ends)
{
    struct move *next = list->moves;
    if (ends == 0) {
        list->count = (uint16_t)(ends_add_leads(position, *hand, next) - list->moves);
        return;
    }
    next = position->rules.match_sum ? ends_add_sum_plays(position, hand, ends, next)
                                     : ends_add_plays(position, hand, ends, next);
    if (next == list->moves)
        *next++ = ends_stuck_move(position);
    else if (position->rules.draw == DRAW_FREE && position_has_stock(position))
        *next++ = (struct move){.kind = MOVE_DRAW};
    list->count = (uint16_t)(next - list->moves);
}

bool ends_take_nothing(const struct position *position, const struct bone_set *hands, uint8_t hand_count, uint64_t ends)
{
    struct bone_set held = hands[0];
    for (uint8_t i = 1; i < hand_count; i++)
        held = set_or(held, hands[i]);
    return set_is_empty(set_and(held, ends_fits_any(position, ends)));
}

// But for the ends, halves lie against each other in pairs. A double adds a pair, wherever it lies.
bool ends_can_be_joined(const struct position *position, uint32_t loose, uint32_t unsure)
{
    struct bone_set joined = {{0}};
    uint32_t reached = 1U << (rules_have_engine(&position->rules) ? position->engine : position->shows[0]), shown = 0;
    for (int pass = 0; pass <= MAX_NUMBER; pass++)
        FOR_EACH_BIT (number, reached)
            FOR_EACH_BONE (bone, set_without(set_and(position->played, bone_suits[number]), joined)) {
                set_add(&joined, bone);
                reached |= 1U << bone_high(bone) | 1U << bone_low(bone);
                loose ^= 1U << bone_high(bone) ^ 1U << bone_low(bone);
            }
    for (uint8_t end = 0; end < position->end_count; end++) {
        loose ^= 1U << position->shows[end];
        shown |= 1U << position->shows[end];
    }
    return set_equals(joined, position->played) && !set_is_empty(joined) && (shown & ~reached) == 0 &&
           (loose & ~unsure) == 0;
}

struct proof ends_proof(const struct position *before, struct move move)
{
    struct proof proof = {0};
    bool leads = move.kind == MOVE_PLAY && move.end == NO_END;
    if (before->awaits_engine && !leads) {
        proof.held_by_none = position_engines(before);
    } else if (leads && (before->lead == LEAD_HIGHEST || before->rules.engine == ENGINE_HIGHEST)) {
        FOR_EACH_BONE (bone, set_whole(before->rules.set))
            if (bone_lead_rank(bone) > bone_lead_rank(move.bone))
                set_add(&proof.held_by_none, bone);
    } else if (move.kind == MOVE_PASS || (move.kind == MOVE_DRAW && before->rules.draw != DRAW_FREE)) {
        uint64_t ends = position_open_ends(before); // with none, the lead is handed on
        proof.not_held = ends != 0 ? ends_fits_any(before, ends) : proof.not_held;
    }
    return proof;
}

void ends_pass(struct position *position, struct move move)
{
    (void)move;
    position_pass_turn(position);
}

bool ends_add_pips(struct position *position)
{
    for (uint8_t seat = 0; seat < position->rules.players; seat++)
        position->scores[seat] += position->outcome.pips[seat];
    return false;
}
