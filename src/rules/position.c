// What all games share: the round's start, the legal moves, drawing, passing and blocking.
#include "rules/family.h"

#include <string.h>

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
    for (uint8_t seat = 0; seat < MAX_SEATS; seat++)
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

uint64_t position_open_ends(const struct position *position)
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

// The number that a bone must bear to go on an end.
static uint8_t position_wants(const struct position *position, uint8_t end)
{
    return position->rules.match_sum ? (uint8_t)(position->rules.set + 1 - position->shows[end]) : position->shows[end];
}

struct bone_set position_fits(const struct position *position, uint8_t end)
{
    struct bone_set fits = bone_suits[position_wants(position, end)];
    return position->rules.match_sum ? set_or(fits, position_matadors(position->rules.set)) : fits;
}

static struct bone_set position_fits_any(const struct position *position, uint64_t ends)
{
    struct bone_set fits = {{0}};
    FOR_EACH_BIT (end, ends)
        fits = set_or(fits, position_fits(position, end));
    return fits;
}

struct bone_set position_playable(const struct position *position)
{
    uint64_t ends = position_open_ends(position);
    return ends == 0 ? set_whole(position->rules.set) : position_fits_any(position, ends);
}

bool position_has_stock(const struct position *position)
{
    return position->rules.draw != DRAW_NONE && position->boneyard > position->rules.reserve;
}

bool position_may_draw(const struct position *position)
{
    return position_has_stock(position) && !(position->drawn && position->rules.draw == DRAW_ONE);
}

static struct move *position_add_leads(const struct position *position, struct bone_set hand, struct move *next)
{
    uint8_t forced = position->lead == LEAD_HIGHEST ? set_best_lead(hand) : BONE_UNKNOWN;
    FOR_EACH_BONE (bone, hand)
        if (forced == BONE_UNKNOWN || bone == forced)
            *next++ = (struct move){MOVE_PLAY, bone, bone_high(bone), NO_END};
    return next;
}

static struct move *position_add_matadors(struct bone_set matadors, uint64_t ends, struct move *next)
{
    FOR_EACH_BIT (end, ends)
        FOR_EACH_BONE (bone, matadors) {
            *next++ = (struct move){MOVE_PLAY, bone, bone_high(bone), end};
            if (!bone_is_double(bone))
                *next++ = (struct move){MOVE_PLAY, bone, bone_low(bone), end};
        }
    return next;
}

void position_moves(const struct position *position, struct bone_set hand, struct move_list *list)
{
    struct move *next = list->moves;
    uint64_t ends = position_open_ends(position);
    if (ends == 0) {
        list->count = (uint16_t)(position_add_leads(position, hand, next) - list->moves);
        return;
    }
    struct bone_set matadors = {{0}};
    if (position->rules.match_sum) {
        matadors = set_and(hand, position_matadors(position->rules.set));
        hand = set_without(hand, matadors);
    }
    FOR_EACH_BIT (end, ends) {
        uint8_t wanted = position_wants(position, end);
        FOR_EACH_BONE (bone, set_and(hand, bone_suits[wanted]))
            *next++ = (struct move){MOVE_PLAY, bone, wanted, end};
    }
    if (position->rules.match_sum)
        next = position_add_matadors(matadors, ends, next);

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

bool position_is_blocked(const struct position *position, struct bone_set held)
{
    if (position->phase != PHASE_PLAYING || position_has_stock(position))
        return false;
    bool trains = position->rules.family == FAMILY_TRAIN;
    uint64_t ends = trains ? position_all_ends(position) : position_open_ends(position);
    if (ends == 0 || (trains && position->train.opening_left > 0))
        return false;
    return set_is_empty(set_and(held, position_fits_any(position, ends)));
}

void position_block(struct position *position)
{
    position_end_round(position, ENDING_BLOCKED, NO_SEAT);
}

bool position_is_dead(const struct position *position, uint8_t number)
{
    return set_is_empty(set_without(set_and(bone_suits[number], set_whole(position->rules.set)), position->played));
}
