// Line games: two ends, or four round a spinner.
#include "rules/families/ends.h"
#include "rules/families/line_score.h"

enum { END_A, END_B, END_C, END_D, BOTH_ENDS = 1 << END_A | 1 << END_B };

static void line_lead(struct position *position, struct move move)
{
    position->end_count = 2;
    position->shows[END_A] = move.near;
    position->shows[END_B] = move_far(move);
    position->line.counted = BOTH_ENDS;
    position->line.doubled = bone_is_double(move.bone) ? BOTH_ENDS : 0;
}

static void line_extend(struct position *position, struct move move)
{
    struct line_state *line = &position->line;
    uint8_t bit = (uint8_t)(1U << move.end);
    position->shows[move.end] = move_far(move);
    line->counted |= bit;
    line->doubled = (uint8_t)((line->doubled & ~bit) | (bone_is_double(move.bone) ? bit : 0));
    if (line->spinner_sides == bit) {
        position->end_count = 4;
        position->shows[END_C] = position->shows[END_D] = line->spinner;
    }
    line->spinner_sides &= (uint8_t)~bit;
}

static bool line_is_capicu(const struct position *position, uint8_t bone)
{
    return position->rules.capicu != 0 && position->end_count == 2 && !bone_is_double(bone) &&
           bone == bone_of(position->shows[END_A], position->shows[END_B]);
}

static void line_play(struct position *position, struct move move)
{
    const struct rules *rules = &position->rules;
    struct line_state *line = &position->line;
    uint8_t seat = position->turn;
    bool going_out = position->held[seat] == 0 && !(rules->out_both && rules->teams && position->held[seat ^ 2] > 0);
    bool capicu = going_out && line_is_capicu(position, move.bone);

    if (line->laid++ == 0)
        line_lead(position, move);
    else
        line_extend(position, move);
    if (rules->spinner && !line->has_spinner && bone_is_double(move.bone)) {
        line->has_spinner = true;
        line->spinner = move.near;
        line->spinner_sides = line->doubled;
    }

    if (rules->ends != ENDS_NONE && score_count(position, going_out)) {
        position_end_round(position, ENDING_TARGET, NO_SEAT);
    } else if (going_out) {
        position_end_round(position, ENDING_OUT, seat);
        position->outcome.capicu = capicu;
    } else {
        position_pass_turn(position);
    }
}

static void line_open(struct position *position)
{
    position->line = (struct line_state){0};
}

static void line_list_moves(const struct position *position, const struct bone_set *hand, struct move_list *list)
{
    ends_list_moves(position, hand, list, ends_all(position));
}

static bool line_is_blocked(const struct position *position, const struct bone_set *hands, uint8_t hand_count)
{
    return position->end_count > 0 && !ends_take_one_at_a_glance(position, hands, hand_count) &&
           ends_take_nothing(position, hands, hand_count, ends_all(position));
}

static struct refusal line_judge(const struct position *position, const struct move_list *legal, struct move *move)
{
    return ends_judge(position, legal, move, refusal_of(REFUSAL_SPINNER_SIDES));
}

static uint8_t line_most_ends(const struct rules *rules)
{
    return rules->spinner ? 4 : 2;
}

const struct family_traits line_traits = {0};
const struct family_rules line_rules = FAMILY_RULES(line_open, line_list_moves, line_play, ends_pass, line_is_blocked,
                                                    score_line_round, line_judge, ends_all, line_most_ends);
