// The traits of a play in a line game or Chickenfoot.
#include "ai/traits_family.h"

// Points as a share of a good score.
static float traits_points(const struct rules *rules, int points)
{
    return (float)points / (rules->ends == ENDS_FIVES || rules->ends == ENDS_THREES ? 10.0F : 3.0F);
}

// About what the bone `near`-`far` would score on an end, where the other ends add up to `rest`.
static int traits_reply_points(const struct position *after, uint8_t end, int rest, uint8_t far)
{
    bool is_double = far == after->shows[end];
    if (after->rules.ends == ENDS_BERGEN)
        return far == after->shows[end ^ 1] ? 2 + is_double : 0;
    return position_sum_points(&after->rules, (uint8_t)(rest + (is_double ? 2 * far : far)));
}

// A bit for each far half that might score there, which spares trying the others.
static uint32_t traits_scoring_halves(const struct position *after, uint8_t end, int rest)
{
    const uint32_t every_fifth = 0x108421, every_third = 0x249249;
    enum ends_rule ends = after->rules.ends;
    if (ends == ENDS_BERGEN)
        return 1U << after->shows[end ^ 1];
    return (ends == ENDS_THREES ? 0 : every_fifth >> rest % 5) | (ends == ENDS_FIVES ? 0 : every_third >> rest % 3) |
           1U << after->shows[end];
}

// The best and the sum of what some bones would score.
struct prospects {
    int count, total, most;
};

static void prospects_add(struct prospects *prospects, int points)
{
    prospects->count += points > 0;
    prospects->total += points;
    prospects->most = points > prospects->most ? points : prospects->most;
}

static void traits_of_count(const struct outlook *outlook, const struct position *after, struct move move,
                            float traits[static TRAIT_COUNT])
{
    const struct rules *rules = &after->rules;
    const struct line_state *line = &after->line;
    struct prospects theirs = {0}, ours = {0};
    for (uint8_t end = 0; end < after->end_count; end++) {
        uint8_t number = after->shows[end];
        // The two sides of a lone double are alike, as are a spinner's unused ends.
        if ((end == 1 && line->laid == 1 && line->doubled != 0) || (end == 3 && line->counted < 4))
            continue;
        int term = (line->counted >> end & 1) * number << (line->laid > 1 && (line->doubled >> end & 1));
        int rest = after->count.sum - (line->laid == 1 && line->doubled != 0 ? 0 : term);
        uint32_t scoring = traits_scoring_halves(after, end, rest);
        if (!(outlook->tells->lacks[outlook->next] >> number & 1))
            FOR_EACH_BIT (far, outlook_unseen_links(outlook, move, number) & scoring)
                prospects_add(&theirs, traits_reply_points(after, end, rest, far));
        FOR_EACH_BIT (far, outlook->hand.to[number] & scoring)
            prospects_add(&ours, traits_reply_points(after, end, rest, far));
    }
    float holds_one = 1 - outlook_miss_chance(outlook, outlook->next, theirs.count);
    traits[TRAIT_POINTS] = after->count.is_void ? 0 : traits_points(rules, after->count.points);
    traits[TRAIT_THREAT] = traits_points(rules, theirs.total) / (float)(theirs.count + (theirs.count == 0)) * holds_one;
    traits[TRAIT_WORST_THREAT] = traits_points(rules, theirs.most) / 2;
    traits[TRAIT_PROMISE] = traits_points(rules, ours.most);
    traits[TRAIT_SUM] = (float)after->count.sum * outlook->per_pip;
}

// `numbers` are what the ends ask for after the move.
static void traits_of_ends(const struct outlook *outlook, struct move move, uint32_t numbers,
                           float traits[static TRAIT_COUNT])
{
    int follow = 0, open = 0, cut_off = 0;
    bool is_private = false;
    bool squared = (numbers & (numbers - 1)) == 0;
    FOR_EACH_BIT (number, numbers) {
        follow += outlook->mine[number];
        open += outlook->others[number];
        is_private |= outlook->mine[number] > 0 && outlook->others[number] == 0;
        if ((outlook->numbers & (squared ? numbers : numbers & ~(1U << number))) == 0)
            cut_off += __builtin_popcount(outlook_unseen_links(outlook, move, number) & ~outlook->numbers);
    }
    traits[TRAIT_FOLLOW] = (float)follow / 3;
    traits[TRAIT_STUCK] = (float)(follow == 0);
    traits[TRAIT_OPEN] = (float)open * outlook->per_pip * 2;
    traits[TRAIT_CUT_OFF] = (float)cut_off / (float)(open + (open == 0));
    traits[TRAIT_SQUARED] = squared;
    traits[TRAIT_PRIVATE] = is_private;
    traits[TRAIT_BLOCKS] = (float)(follow + open == 0);
}

static void traits_of_seats(const struct outlook *outlook, uint8_t near, uint8_t far, uint32_t numbers,
                            float traits[static TRAIT_COUNT])
{
    const struct tells *tells = outlook->tells;
    uint32_t rivals_showed = tells->showed[outlook->next] | tells->showed[outlook->previous];
    traits[TRAIT_RIVAL_SHOWED_FAR] = trait_bit(rivals_showed, far);
    traits[TRAIT_RIVAL_SHOWED_NEAR] = trait_bit(rivals_showed, near);
    traits[TRAIT_I_SHOWED_FAR] = trait_bit(tells->showed[outlook->seat], far);
    if (outlook->previous == outlook->next)
        return;
    traits[TRAIT_PREVIOUS_STUCK] = outlook_stuck_chance(outlook, outlook->previous, numbers);
    traits[TRAIT_PREVIOUS_LACKS_FAR] = trait_bit(tells->lacks[outlook->previous], far);
    traits[TRAIT_PREVIOUS_LACKS_NEAR] = trait_bit(tells->lacks[outlook->previous], near);
    if (outlook->partner == NO_SEAT)
        return;
    traits[TRAIT_PARTNER_STUCK] = outlook_stuck_chance(outlook, outlook->partner, numbers);
    traits[TRAIT_PARTNER_LACKS_FAR] = trait_bit(tells->lacks[outlook->partner], far);
    traits[TRAIT_PARTNER_LACKS_NEAR] = trait_bit(tells->lacks[outlook->partner], near);
    traits[TRAIT_PARTNER_SHOWED_FAR] = trait_bit(tells->showed[outlook->partner], far);
    traits[TRAIT_PARTNER_SHOWED_NEAR] = trait_bit(tells->showed[outlook->partner], near);
}

void traits_of_line(const struct outlook *outlook, struct move move, float traits[static TRAIT_COUNT])
{
    struct position after = *outlook->position;
    position_apply(&after, move);
    const struct rules *rules = &after.rules;
    uint32_t numbers = tells_numbers(&after, position_open_ends(&after));
    uint8_t near = move.near, far = tells_wanted(rules, move_far(move));
    traits[TRAIT_NEXT_STUCK] = outlook_stuck_chance(outlook, outlook->next, numbers);
    traits[TRAIT_WILD] = (float)(rules->match_sum && (move.bone == 0 || bone_pips(move.bone) == rules->set + 1));
    traits[TRAIT_UNSEEN_DOUBLE_FAR] = trait_bit(outlook_unseen_links(outlook, move, far), far);
    traits[TRAIT_UNSEEN_DOUBLE_NEAR] = trait_bit(outlook_unseen_links(outlook, move, near), near);
    traits[TRAIT_ENDS] = (float)(after.end_count - outlook->position->end_count) / 2;
    FOR_EACH_BIT (number, outlook->doubles & outlook->numbers)
        traits[TRAIT_LONE_DOUBLES] += (float)(outlook->hand.to[number] == 1U << number);
    traits_of_ends(outlook, move, numbers, traits);
    traits_of_seats(outlook, near, far, numbers, traits);
    if (rules->ends != ENDS_NONE)
        traits_of_count(outlook, &after, move, traits);
}
