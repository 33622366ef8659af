// What all families share: a round's start and end, and the bones' way from the boneyard to the table.
#include "rules/family.h"
#include "rules/tricks.h"

#include <string.h>

void position_start(struct position *position, const struct rules *rules, const int32_t *scores)
{
    *position = (struct position){.rules = *rules};
    if (scores != NULL)
        memcpy(position->scores, scores, rules->players * sizeof *scores);
    if (game_has_rule(rules->game, RULE_FIRST_LEAD) && rules->first_lead == FIRST_LEAD_HIGHEST)
        position->next_lead = LEAD_HIGHEST;
}

void position_skip_to(struct position *position, int32_t round)
{
    position->round = round - 1;
    if (round > 1)
        position->next_lead = LEAD_LOT;
}

static uint8_t position_engine_of(const struct rules *rules, int32_t round)
{
    if (rules->engines == ENGINES_UP)
        return (uint8_t)(round - 1);
    if (rules->engines == ENGINES_LOW)
        return (uint8_t)(rules->last_engine + rules->rounds - round);
    return rules->engine == ENGINE_HIGHEST ? rules->set : (uint8_t)(rules->set + 1 - round);
}

struct bone_set position_engines(const struct position *position)
{
    if (position->rules.engine == ENGINE_HIGHEST)
        return bone_doubles;
    uint8_t number = position_engine_of(&position->rules, position->round + (position->phase == PHASE_BETWEEN));
    return set_of(bone_of(number, number));
}

struct bone_set position_next_bones(const struct position *position)
{
    struct bone_set bones = rules_bones(&position->rules);
    return rules_set_engine_aside(&position->rules) ? set_without(bones, position_engines(position)) : bones;
}

void position_open_round(struct position *position, uint8_t leader)
{
    const struct rules *rules = &position->rules;
    position->round++;
    position->engine = rules_have_engine(rules) ? position_engine_of(rules, position->round) : 0;
    position->awaits_engine = rules->engine != ENGINE_ASIDE;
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
    if (rules_set_engine_aside(rules))
        set_add(&position->played, bone_of(position->engine, position->engine));
    family_of(rules)->open(position);
}

enum setup_fault position_set_up(struct position *position, const struct told_table *told)
{
    const struct rules *rules = &position->rules;
    if ((told->spinner != NO_END && !rules->spinner) || (told->marked != 0 && !rules_have_trains(rules)) ||
        (told->toes != 0 && rules->arms == 0))
        return SETUP_NO_SUCH_PART;
    if (set_equals(told->down, position->played) && told->end_count == 0 && told->marked == 0)
        return SETUP_FINE; // nothing has been played
    position->played = told->down;
    position->end_count = told->end_count;
    memcpy(position->shows, told->shows, told->end_count);
    return family_of(rules)->set_up(position, told);
}

uint64_t position_open_ends(const struct position *position)
{
    return family_of(&position->rules)->open_ends(position);
}

uint64_t position_bare_doubles(const struct position *position)
{
    return family_of(&position->rules)->bare_doubles(position);
}

uint8_t position_first_twin(const struct position *position, uint8_t end)
{
    return family_of(&position->rules)->first_twin(position, end);
}

struct bone_set position_suit(const struct position *position, uint8_t suit)
{
    if (rules_have_tricks(&position->rules) && position->bidding.stage == TRICK_PLAYING)
        return trick_bones(trick_suit(position->bidding.contract, suit));
    return bone_suits[suit];
}

struct proof position_proof(const struct position *before, struct move move)
{
    return family_of(&before->rules)->proof(before, move);
}

void position_list_moves(const struct position *position, const struct bone_set *hand, struct move_list *list)
{
    family_of(&position->rules)->list_moves(position, hand, list);
}

inline void position_apply(struct position *position, struct move move)
{
    position->drawn = move.kind == MOVE_DRAW;
    if (move.kind == MOVE_PLAY) {
        position->held[position->turn]--;
        set_add(&position->played, move.bone);
        family_of(&position->rules)->play(position, move);
    } else if (move.kind == MOVE_DRAW) {
        position->held[position->turn]++;
        position->boneyard--;
        if (position->awaits_engine && move.call != DRAW_FINDS_ENGINE) {
            position->drawn = false;
            position_pass_turn(position);
        }
    } else {
        family_of(&position->rules)->yield(position, move);
    }
    // Under `out both`, a seat that is out is skipped.
    while (position->rules.out_both && position->phase == PHASE_PLAYING && position->held[position->turn] == 0)
        position_pass_turn(position);
}

static inline bool position_hands_are_blocked(const struct position *position, const struct bone_set *hands,
                                              uint8_t hand_count)
{
    return position->phase == PHASE_PLAYING && !position_has_stock(position) && !position->awaits_engine &&
           family_of(&position->rules)->is_blocked(position, hands, hand_count);
}

bool position_is_blocked(const struct position *position, struct bone_set held)
{
    return position_hands_are_blocked(position, &held, 1);
}

void position_block(struct position *position)
{
    position_end_round(position, ENDING_BLOCKED, NO_SEAT);
}

bool position_is_dead(const struct position *position, uint8_t number)
{
    // Each set is a prefix of the next, so only the lowest bone that is left need be looked at.
    struct bone_set left = set_without(bone_suits[number], position->played);
    return set_take(&left) >= bones_in_set(position->rules.set);
}

int32_t position_hand_pips(const struct rules *rules, struct bone_set hand)
{
    return set_pips(hand) + (set_has(hand, bone_of(0, 0)) ? rules->blank : 0);
}

void position_settle(struct position *position, const struct bone_set *hands)
{
    const struct rules *rules = &position->rules;
    for (uint8_t seat = 0; seat < rules->players; seat++)
        position->outcome.pips[seat] = (int16_t)position_hand_pips(rules, hands[seat]);
    position->next_lead = LEAD_SEAT;
    position->next_leader = seat_after(position, position->leader);
    bool reached = family_of(rules)->settle(position);
    position->phase = reached || position->round == rules->rounds ? PHASE_OVER : PHASE_BETWEEN;
}

struct move position_advance(struct position *position, struct move move, const struct bone_set *hands)
{
    position_apply(position, move);
    if (position_hands_are_blocked(position, hands, position->rules.players))
        position_block(position);
    if (position->phase == PHASE_ENDING)
        position_settle(position, hands);
    return move;
}

uint8_t position_leaders(const struct position *position)
{
    int32_t best = INT32_MIN;
    unsigned leaders = 0;
    for (uint8_t seat = 0; seat < position->rules.players; seat++) {
        int32_t score = position_merit(position, seat);
        if (score >= best)
            leaders = (score > best ? 0 : leaders) | 1U << seat;
        best = score > best ? score : best;
    }
    return (uint8_t)leaders;
}

uint8_t position_round_winners(const struct position *position)
{
    const struct outcome *outcome = &position->outcome;
    if (outcome->ending == ENDING_SET)
        return (uint8_t)((1U << position->rules.players) - 1 - rules_side_seats(&position->rules, outcome->out));
    if (!rules_low_wins(&position->rules))
        return outcome->winner == NO_SEAT ? 0 : (uint8_t)rules_side_seats(&position->rules, outcome->winner);
    unsigned seats = 1;
    for (uint8_t seat = 1; seat < position->rules.players; seat++) {
        int least = outcome->pips[__builtin_ctz(seats)];
        if (outcome->pips[seat] <= least)
            seats = (outcome->pips[seat] == least ? seats : 0) | 1U << seat;
    }
    return (uint8_t)seats;
}
