// Line games: two ends, or four round a spinner.
#include "rules/families/ends.h"
#include "rules/families/line_score.h"

enum { END_A, END_B, END_C, END_D, BOTH_ENDS = 1 << END_A | 1 << END_B };

static void line_lead(struct position *position, struct move move)
{
    position->end_count = 2;
    position->shows[END_A] = move.near;
    position->shows[END_B] = move_far(move);
    position->line.opener = position->turn;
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

// With a double it is not a capicu, but a batida counts it.
static bool line_fits_both(const struct position *position, uint8_t bone)
{
    uint8_t a = position->shows[END_A], b = position->shows[END_B];
    return position->end_count == 2 && (bone == bone_of(a, b) || (position->rules.capicu_any && a == b));
}

static void line_play(struct position *position, struct move move)
{
    const struct rules *rules = &position->rules;
    struct line_state *line = &position->line;
    uint8_t seat = position->turn;
    bool going_out = position->held[seat] == 0 && !(rules->out_both && rules->teams && position->held[seat ^ 2] > 0);
    bool fits_both = going_out && line_fits_both(position, move.bone);
    if ((rules->pass_bonus | rules->lead_bonus) != 0)
        score_bonus(position, move);
    line->last = seat;
    line->passes = 0;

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
        position->outcome.last_bone = move.bone;
        position->outcome.fits_both = fits_both;
    } else {
        position_pass_turn(position);
    }
}

static void line_pass(struct position *position, struct move move)
{
    if (position->end_count == 0) {
        position->turn ^= 2; // the partner is to lead
        return;
    }
    position->line.passes++;
    if ((position->rules.pass_bonus | position->rules.lead_bonus) != 0)
        score_bonus(position, move);
    position_pass_turn(position);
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

// The ends that were played on from a spinner's points are told after the first two.
static enum setup_fault line_set_up_spinner(struct position *position, const struct told_table *told)
{
    struct line_state *line = &position->line;
    struct bone_set doubles = {{0}};
    FOR_EACH_BONE (bone, told->down)
        if (bone_is_double(bone) && (told->spinner == NO_END || told->spinner == bone_high(bone)))
            set_add(&doubles, bone);
    if (set_count(doubles) > 1)
        return SETUP_NO_SPINNER;
    if (set_is_empty(doubles))
        return told->spinner == NO_END && told->end_count == 2 ? SETUP_FINE : SETUP_SPINNER;
    line->has_spinner = true;
    line->spinner = bone_high(set_take(&doubles));
    FOR_EACH_BIT (end, line->doubled)
        line->spinner_sides |= (uint8_t)((position->shows[end] == line->spinner) << end);
    if (line->spinner_sides != 0)
        return told->end_count == 2 ? SETUP_FINE : SETUP_SPINNER;
    // Each arm begins with a bone of the spinner's number, and may end with another.
    int needed = told->end_count;
    for (uint8_t end = 0; end < told->end_count; end++)
        needed += told->shows[end] == line->spinner;
    while (position->end_count < 4)
        position->shows[position->end_count++] = line->spinner;
    return set_count(set_and(told->down, bone_suits[line->spinner])) > needed ? SETUP_FINE : SETUP_SPINNER;
}

static enum setup_fault line_set_up(struct position *position, const struct told_table *told)
{
    const struct rules *rules = &position->rules;
    if (told->end_count < 2 || told->end_count > (rules->spinner ? 4 : 2))
        return SETUP_END_COUNT;
    bool lone_double = set_count(told->down) == 1 && told->shows[END_A] == told->shows[END_B];
    position->line = (struct line_state){.laid = set_count(told->down),
                                         .opener = position->leader,
                                         .last = (uint8_t)((position->turn + rules->players - 1) % rules->players),
                                         .doubled = lone_double ? BOTH_ENDS : (uint8_t)told->doubled,
                                         .counted = (uint8_t)((1U << told->end_count) - 1)};
    enum setup_fault fault = rules->spinner ? line_set_up_spinner(position, told) : SETUP_FINE;
    return fault != SETUP_FINE || rules->match_sum || ends_can_be_joined(position, 0, 0) ? fault : SETUP_NO_LAYOUT;
}

static uint8_t line_first_twin(const struct position *position, uint8_t end)
{
    const struct line_state *line = &position->line;
    bool marks_matter = position->rules.ends != ENDS_NONE || position->rules.spinner;
    unsigned marks = marks_matter ? (unsigned)(line->doubled | line->counted << 4 | line->spinner_sides << 8) : 0;
    for (uint8_t earlier = 0; earlier < end; earlier++)
        if (position->shows[earlier] == position->shows[end] && ((marks >> earlier ^ marks >> end) & 0x111) == 0)
            return earlier;
    return end;
}

static uint64_t line_bare_doubles(const struct position *position)
{
    return position->line.doubled;
}

static uint8_t line_most_ends(const struct rules *rules)
{
    return rules->spinner ? 4 : 2;
}

const struct family_traits line_traits = {0};
const struct family_rules line_rules =
    FAMILY_RULES(line_open, line_list_moves, line_play, line_pass, line_is_blocked, score_line_round, line_judge,
                 ends_proof, line_set_up, line_first_twin, ends_all, line_bare_doubles, line_most_ends);
