// The features of a play in a line game or Chickenfoot.
#include "ai/families/ai_family.h"

// Points as a share of a good score.
static float features_points(const struct rules *rules, int points)
{
    return (float)points / (rules->ends == ENDS_FIVES || rules->ends == ENDS_THREES ? 10.0F : 3.0F);
}

// About what the bone `near`-`far` would score on an end, where the other ends add up to `rest`.
static int features_reply_points(const struct position *after, uint8_t end, int rest, uint8_t far)
{
    bool is_double = far == after->shows[end];
    if (after->rules.ends == ENDS_BERGEN)
        return far == after->shows[end ^ 1] ? 2 + is_double : 0;
    return position_sum_points(&after->rules, (uint8_t)(rest + (is_double ? 2 * far : far)));
}

// A bit for each far half that might score there, which spares trying the others.
static uint32_t features_scoring_halves(const struct position *after, uint8_t end, int rest)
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

static void features_of_count(const struct outlook *outlook, const struct position *after, struct move move,
                              float features[static FEATURE_COUNT])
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
        uint32_t scoring = features_scoring_halves(after, end, rest);
        if (!(outlook->memory->lacks[outlook->next] >> number & 1))
            FOR_EACH_BIT (far, outlook_unseen_links(outlook, move, number) & scoring)
                prospects_add(&theirs, features_reply_points(after, end, rest, far));
        FOR_EACH_BIT (far, outlook->hand.to[number] & scoring)
            prospects_add(&ours, features_reply_points(after, end, rest, far));
    }
    float holds_one = 1 - outlook_miss_chance(outlook, outlook->next, theirs.count);
    features[FEATURE_POINTS] = after->count.is_void ? 0 : features_points(rules, after->count.points);
    features[FEATURE_THREAT] =
        features_points(rules, theirs.total) / (float)(theirs.count + (theirs.count == 0)) * holds_one;
    features[FEATURE_WORST_THREAT] = features_points(rules, theirs.most) / 2;
    features[FEATURE_PROMISE] = features_points(rules, ours.most);
    features[FEATURE_SUM] = (float)after->count.sum * outlook->per_pip;
}

// `numbers` are what the ends ask for after the move.
static void features_of_ends(const struct outlook *outlook, struct move move, uint32_t numbers,
                             float features[static FEATURE_COUNT])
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
    features[FEATURE_FOLLOW] = (float)follow / 3;
    features[FEATURE_STUCK] = (float)(follow == 0);
    features[FEATURE_OPEN] = (float)open * outlook->per_pip * 2;
    features[FEATURE_CUT_OFF] = (float)cut_off / (float)(open + (open == 0));
    features[FEATURE_SQUARED] = squared;
    features[FEATURE_PRIVATE] = is_private;
    features[FEATURE_BLOCKS] = (float)(follow + open == 0);
}

static void features_of_seats(const struct outlook *outlook, uint8_t near, uint8_t far, uint32_t numbers,
                              float features[static FEATURE_COUNT])
{
    const struct round_memory *memory = outlook->memory;
    uint32_t rivals_showed = memory->showed[outlook->next] | memory->showed[outlook->previous];
    features[FEATURE_RIVAL_SHOWED_FAR] = feature_bit(rivals_showed, far);
    features[FEATURE_RIVAL_SHOWED_NEAR] = feature_bit(rivals_showed, near);
    features[FEATURE_I_SHOWED_FAR] = feature_bit(memory->showed[outlook->seat], far);
    if (outlook->previous == outlook->next)
        return;
    features[FEATURE_PREVIOUS_STUCK] = outlook_stuck_chance(outlook, outlook->previous, numbers);
    features[FEATURE_PREVIOUS_LACKS_FAR] = feature_bit(memory->lacks[outlook->previous], far);
    features[FEATURE_PREVIOUS_LACKS_NEAR] = feature_bit(memory->lacks[outlook->previous], near);
    if (outlook->partner == NO_SEAT)
        return;
    features[FEATURE_PARTNER_STUCK] = outlook_stuck_chance(outlook, outlook->partner, numbers);
    features[FEATURE_PARTNER_LACKS_FAR] = feature_bit(memory->lacks[outlook->partner], far);
    features[FEATURE_PARTNER_LACKS_NEAR] = feature_bit(memory->lacks[outlook->partner], near);
    features[FEATURE_PARTNER_SHOWED_FAR] = feature_bit(memory->showed[outlook->partner], far);
    features[FEATURE_PARTNER_SHOWED_NEAR] = feature_bit(memory->showed[outlook->partner], near);
}

void ai_line_features(const struct outlook *outlook, struct move move, float features[static FEATURE_COUNT])
{
    if (move.kind != MOVE_PLAY)
        return;
    struct position after = *outlook->position;
    position_apply(&after, move);
    const struct rules *rules = &after.rules;
    uint32_t numbers = round_memory_numbers(&after, position_open_ends(&after));
    uint8_t near = move.near, far = round_memory_wanted(rules, move_far(move));
    features[FEATURE_NEXT_STUCK] = outlook_stuck_chance(outlook, outlook->next, numbers);
    features[FEATURE_WILD] = (float)(rules->match_sum && (move.bone == 0 || bone_pips(move.bone) == rules->set + 1));
    features[FEATURE_UNSEEN_DOUBLE_FAR] = feature_bit(outlook_unseen_links(outlook, move, far), far);
    features[FEATURE_UNSEEN_DOUBLE_NEAR] = feature_bit(outlook_unseen_links(outlook, move, near), near);
    features[FEATURE_ENDS] = (float)(after.end_count - outlook->position->end_count) / 2;
    FOR_EACH_BIT (number, outlook->doubles & outlook->numbers)
        features[FEATURE_LONE_DOUBLES] += (float)(outlook->hand.to[number] == 1U << number);
    features_of_ends(outlook, move, numbers, features);
    features_of_seats(outlook, near, far, numbers, features);
    if (rules->ends != ENDS_NONE)
        features_of_count(outlook, &after, move, features);
}
