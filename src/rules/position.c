// What all games share: the round's start, the legal moves, drawing, passing and blocking.
#include "rules/family.h"

#include <assert.h>
#include <string.h>

// Kept out of line, so that the path which most moves take stays short.
#define RARELY __attribute__((noinline))

void position_start(struct position *position, const struct rules *rules, const int32_t *scores)
{
    *position = (struct position){.rules = *rules};
    if (scores != NULL)
        memcpy(position->scores, scores, rules->players * sizeof *scores);
    if (rules->family == FAMILY_LINE && rules->first_lead == FIRST_LEAD_HIGHEST)
        position->next_lead = LEAD_HIGHEST;
}

void position_skip_to(struct position *position, int32_t round)
{
    position->round = round - 1;
    if (round > 1)
        position->next_lead = LEAD_LOT;
}

static uint8_t position_next_engine(const struct position *position)
{
    return (uint8_t)(position->rules.set - position->round);
}

struct bone_set position_next_bones(const struct position *position)
{
    struct bone_set bones = set_whole(position->rules.set);
    if (position->rules.family != FAMILY_LINE)
        set_remove(&bones, bone_of(position_next_engine(position), position_next_engine(position)));
    return bones;
}

void position_open_round(struct position *position, uint8_t leader)
{
    const struct rules *rules = &position->rules;
    position->engine = rules->family == FAMILY_LINE ? 0 : position_next_engine(position);
    position->round++;
    position->phase = PHASE_PLAYING;
    position->lead = position->next_lead;
    position->leader = position->turn = leader;
    position->drawn = false;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        position->held[seat] = seat < rules->players ? rules->hand : 0;
    position->boneyard = (uint8_t)(rules_bones_dealt(rules) - rules->players * rules->hand);
    position->played = (struct bone_set){{0}};
    position->end_count = 0;
    position->count = (struct count){0};
    position->outcome = (struct outcome){.out = NO_SEAT, .winner = NO_SEAT};
    if (rules->family == FAMILY_LINE) {
        position->line = (struct line_state){0};
        return;
    }
    set_add(&position->played, bone_of(position->engine, position->engine));
    if (rules->family == FAMILY_TRAIN)
        train_open(position);
    else
        chickenfoot_open(position);
}

inline uint64_t position_open_ends(const struct position *position)
{
    if (position->rules.family == FAMILY_TRAIN)
        return train_open_ends(position);
    if (position->rules.family == FAMILY_CHICKENFOOT && position->foot.owed > 0)
        return UINT64_C(1) << position->foot.end;
    return position_all_ends(position);
}

static struct bone_set position_matadors(uint8_t set)
{
    struct bone_set matadors = {{1}}; // 0-0
    for (uint8_t low = 1; 2 * low <= set + 1; low++)
        set_add(&matadors, bone_of(low, (uint8_t)(set + 1 - low)));
    return matadors;
}

static inline struct bone_set position_fits_any(const struct position *position, uint64_t ends)
{
    struct bone_set fits = position->rules.match_sum ? position_matadors(position->rules.set) : (struct bone_set){{0}};
    FOR_EACH_BIT (end, ends)
        fits = set_or(fits, bone_suits[position_wants(position, end)]);
    return fits;
}

struct bone_set position_playable(const struct position *position)
{
    uint64_t ends = position_open_ends(position);
    return ends == 0 ? set_whole(position->rules.set) : position_fits_any(position, ends);
}

bool position_may_draw(const struct position *position)
{
    return position_has_stock(position) && !(position->drawn && position->rules.draw == DRAW_ONE);
}

RARELY static struct move *position_add_leads(const struct position *position, struct bone_set hand, struct move *next)
{
    if (position->lead == LEAD_HIGHEST && !set_is_empty(hand)) {
        uint8_t forced = set_best_lead(hand);
        *next = (struct move){MOVE_PLAY, forced, bone_high(forced), NO_END};
        return next + 1;
    }
    FOR_EACH_BONE (bone, hand)
        *next++ = (struct move){MOVE_PLAY, bone, bone_high(bone), NO_END};
    return next;
}

// A move as one number, so that it is stored in one piece: reading back what was written byte by byte is slow.
static inline uint32_t position_pack(struct move move)
{
    uint32_t packed;
    static_assert(sizeof packed == sizeof move, "a move is four bytes");
    memcpy(&packed, &move, sizeof packed);
    return packed;
}

// Adds `play` for each bone in one word of a set, where the play's bone is the word's first. The processor cannot
// predict how many bones fit, so a few are written whether they exist or not, and counted if they do. The list
// always has room for one more than its plays.
static inline struct move *position_add_word(uint64_t bones, uint32_t play, struct move *next)
{
    do {
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++) {
            uint32_t bit = (uint32_t)__builtin_ctzll(bones | UINT64_C(1) << 63);
            memcpy(next, &(uint32_t){play + bit * position_pack((struct move){.bone = 1})}, sizeof *next);
            next += bones != 0;
            bones &= bones - 1;
        }
    } while (bones != 0);
    return next;
}

static inline struct move *position_add_plays(const struct position *position, const struct bone_set *hand,
                                              uint64_t ends, struct move *next)
{
    unsigned bone_count = bones_in_set(position->rules.set);
    FOR_EACH_BIT (end, ends) {
        uint8_t wanted = position_wants(position, end);
        uint32_t play = position_pack((struct move){MOVE_PLAY, 0, wanted, end});
#pragma GCC unroll 3
        for (unsigned word = 0; word < SET_WORDS; word++)
            if (word == 0 || word * 64U < bone_count)
                next = position_add_word(hand->words[word] & bone_suits[wanted].words[word],
                                         play + position_pack((struct move){.bone = (uint8_t)(word * 64)}), next);
    }
    return next;
}

RARELY static struct move *position_add_sum_plays(const struct position *position, const struct bone_set *hand,
                                                  uint64_t ends, struct move *next)
{
    struct bone_set matadors = position_matadors(position->rules.set), others = set_without(*hand, matadors);
    next = position_add_plays(position, &others, ends, next);
    FOR_EACH_BIT (end, ends)
        FOR_EACH_BONE (bone, set_and(*hand, matadors)) {
            *next++ = (struct move){MOVE_PLAY, bone, bone_high(bone), end};
            if (!bone_is_double(bone))
                *next++ = (struct move){MOVE_PLAY, bone, bone_low(bone), end};
        }
    return next;
}

void position_list_moves(const struct position *position, const struct bone_set *hand, struct move_list *list)
{
    struct move *next = list->moves;
    uint64_t ends = position_open_ends(position);
    if (ends == 0) {
        list->count = (uint16_t)(position_add_leads(position, *hand, next) - list->moves);
        return;
    }
    next = position->rules.match_sum ? position_add_sum_plays(position, hand, ends, next)
                                     : position_add_plays(position, hand, ends, next);
    if (position->rules.family == FAMILY_TRAIN && position->train.chaining)
        *next++ = (struct move){.kind = MOVE_STOP};
    else if (next == list->moves)
        *next++ = (struct move){.kind = position_may_draw(position) ? MOVE_DRAW : MOVE_PASS};
    else if (position->rules.draw == DRAW_FREE && position_has_stock(position))
        *next++ = (struct move){.kind = MOVE_DRAW};
    list->count = (uint16_t)(next - list->moves);
}

static void position_play(struct position *position, struct move move)
{
    position->held[position->turn]--;
    set_add(&position->played, move.bone);
    if (position->rules.family == FAMILY_LINE)
        line_play(position, move);
    else if (position->rules.family == FAMILY_TRAIN)
        train_play(position, move);
    else
        chickenfoot_play(position, move);
}

void position_apply(struct position *position, struct move move)
{
    position->drawn = move.kind == MOVE_DRAW;
    if (move.kind == MOVE_PLAY) {
        position_play(position, move);
    } else if (move.kind == MOVE_DRAW) {
        position->held[position->turn]++;
        position->boneyard--;
    } else if (position->rules.family == FAMILY_TRAIN) {
        train_yield(position, move.kind);
    } else {
        position_pass_turn(position);
    }
    // Under `out both`, a seat that is out is skipped.
    while (position->rules.out_both && position->phase == PHASE_PLAYING && position->held[position->turn] == 0)
        position_pass_turn(position);
}

RARELY static bool position_nothing_fits(const struct position *position, const struct bone_set *hands,
                                         uint8_t hand_count)
{
    bool trains = position->rules.family == FAMILY_TRAIN;
    uint64_t ends = trains ? position_all_ends(position) : position_open_ends(position);
    if (ends == 0 || (trains && position->train.opening_left > 0))
        return false;
    struct bone_set held = hands[0];
    for (uint8_t i = 1; i < hand_count; i++)
        held = set_or(held, hands[i]);
    return set_is_empty(set_and(held, position_fits_any(position, ends)));
}

bool position_hands_are_blocked(const struct position *position, const struct bone_set *hands, uint8_t hand_count)
{
    if (position->phase != PHASE_PLAYING || position_has_stock(position))
        return false;
    // A glance at the first two ends and the lowest bones nearly always finds one that fits.
    if (position->end_count >= 2 && position->rules.family != FAMILY_CHICKENFOOT) {
        uint64_t fits =
            bone_suits[position_wants(position, 0)].words[0] | bone_suits[position_wants(position, 1)].words[0];
        if (((hands[0].words[0] | hands[hand_count - 1].words[0]) & fits) != 0)
            return false;
    }
    return position_nothing_fits(position, hands, hand_count);
}

void position_block(struct position *position)
{
    position_end_round(position, ENDING_BLOCKED, NO_SEAT);
}

bool position_is_dead(const struct position *position, uint8_t number)
{
    return set_is_empty(set_without(set_and(bone_suits[number], set_whole(position->rules.set)), position->played));
}
