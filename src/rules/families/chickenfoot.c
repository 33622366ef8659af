// Chickenfoot: every double branches.
#include "rules/families/ends.h"

enum { TOES = 3 };

// Points the next arm or toe at a new end, or lets the foot go if no bone is left to fill it.
static void chickenfoot_await(struct position *position, uint8_t number, uint8_t owed, uint8_t end)
{
    position->foot = (struct foot_state){position_is_dead(position, number) ? 0 : owed, end};
    if (position->foot.owed > 0)
        position->shows[end] = number;
}

static void chickenfoot_open(struct position *position)
{
    chickenfoot_await(position, position->engine, position->awaits_engine ? 0 : position->rules.arms, 0);
}

static void chickenfoot_play(struct position *position, struct move move)
{
    if (move.end == NO_END) {
        ends_lay_engine(position, move);
        chickenfoot_open(position);
        position_pass_turn(position);
        return;
    }
    position->shows[move.end] = move_far(move);
    if (move.end == position->end_count)
        position->end_count++;
    if (position->foot.owed > 0)
        chickenfoot_await(position, move.near, (uint8_t)(position->foot.owed - 1), position->end_count);
    else if (bone_is_double(move.bone))
        chickenfoot_await(position, move.near, TOES, move.end);

    if (position->held[position->turn] == 0)
        position_end_round(position, ENDING_OUT, position->turn);
    else
        position_pass_turn(position);
}

static uint64_t chickenfoot_open_ends(const struct position *position)
{
    return position->foot.owed > 0 ? UINT64_C(1) << position->foot.end : ends_all(position);
}

static void chickenfoot_list_moves(const struct position *position, const struct bone_set *hand, struct move_list *list)
{
    ends_list_moves(position, hand, list, chickenfoot_open_ends(position));
}

static bool chickenfoot_is_blocked(const struct position *position, const struct bone_set *hands, uint8_t hand_count)
{
    return ends_take_nothing(position, hands, hand_count, chickenfoot_open_ends(position));
}

static struct refusal chickenfoot_judge(const struct position *position, const struct move_list *legal,
                                        struct move *move)
{
    enum refusal_code closed = position->foot.owed > 0 ? REFUSAL_FOOT_FIRST : REFUSAL_NO_SUCH_END_YET;
    return ends_judge(position, legal, move, (struct refusal){closed, .end = position->foot.end});
}

// A double that awaits toes is told as an end, beside any toes that it has. A double whose number has run out may
// lack some for good.
static enum setup_fault chickenfoot_set_up(struct position *position, const struct told_table *told)
{
    const struct rules *rules = &position->rules;
    if (told->end_count == 0 || told->end_count > rules->arms + 2 * rules->set)
        return SETUP_END_COUNT;
    uint32_t dead = 0;
    uint64_t waiting = 0;
    for (uint8_t number = 0; number <= rules->set; number++)
        dead |= (uint32_t)position_is_dead(position, number) << number;
    FOR_EACH_BIT (end, told->doubled)
        waiting |= (uint64_t)(~dead >> told->shows[end] & 1) << end;
    position->foot = (struct foot_state){0};
    uint8_t end = waiting != 0 ? (uint8_t)__builtin_ctzll(waiting) : 0, number = told->shows[end];
    uint8_t all = number == position->engine ? rules->arms : TOES,
            owed = waiting == 0 || told->toes != 0 ? told->toes : all;
    if (__builtin_popcountll(waiting) != (owed > 0) || owed > all)
        return SETUP_TOES;
    if (!ends_can_be_joined(position, owed > 0 && owed % 2 == 0 ? 1U << number : 0, dead))
        return SETUP_NO_LAYOUT;
    position->foot = (struct foot_state){owed, end};
    int doubles = 0;
    for (uint8_t each = 0; each <= rules->set; each++)
        doubles += each != position->engine && set_has(told->down, bone_of(each, each));
    int ends = told->end_count + (owed > 0 ? owed - 1 : 0), full = rules->arms + (TOES - 1) * doubles;
    return ends == full || (ends < full && dead != 0) ? SETUP_FINE : SETUP_END_COUNT;
}

static uint8_t chickenfoot_first_twin(const struct position *position, uint8_t end)
{
    for (uint8_t earlier = 0; position->foot.owed == 0 && earlier < end; earlier++)
        if (position->shows[earlier] == position->shows[end])
            return earlier;
    return end;
}

static uint64_t chickenfoot_bare_doubles(const struct position *position)
{
    return position->foot.owed > 0 ? UINT64_C(1) << position->foot.end : 0;
}

static uint8_t chickenfoot_most_ends(const struct rules *rules)
{
    (void)rules;
    return MAX_ENDS;
}

const struct family_traits chickenfoot_traits = {.engine = true, .low_wins = true};
const struct family_rules chickenfoot_rules =
    FAMILY_RULES(chickenfoot_open, chickenfoot_list_moves, chickenfoot_play, ends_pass, chickenfoot_is_blocked,
                 ends_add_pips, chickenfoot_judge, ends_proof, chickenfoot_set_up, chickenfoot_first_twin,
                 chickenfoot_open_ends, chickenfoot_bare_doubles, chickenfoot_most_ends);
