#include "ai/eval/features_family.h"

#include <string.h>

static float features_clamp(float value, float limit)
{
    if (value > limit)
        return limit;
    return value < -limit ? -limit : value;
}

// 1 for a last bone, falling towards 0 for a large hand.
static float features_nearness(uint8_t held)
{
    return 2.0F / (float)(held + 1);
}

static void outlook_find_seats(struct outlook *outlook)
{
    const struct position *position = outlook->position;
    uint8_t players = position->rules.players, seat = position->turn;
    outlook->seat = seat;
    outlook->next = seat + 1 == players ? 0 : (uint8_t)(seat + 1);
    outlook->previous = (uint8_t)((seat == 0 ? players : seat) - 1);
    outlook->partner = position->rules.teams ? seat ^ 2 : NO_SEAT;
    outlook->leader = outlook->next;
    int unseen = position->boneyard;
    for (uint8_t other = 0; other < players; other++) {
        if (other == seat)
            continue;
        unseen += position->held[other];
        if (other != outlook->partner && position->held[other] < position->held[outlook->leader])
            outlook->leader = other;
    }
    outlook->per_unseen = 1 / (float)(unseen + (unseen == 0));
}

static void outlook_find_settings(struct outlook *outlook, int pips)
{
    const struct position *position = outlook->position;
    const uint8_t *held = position->held;
    float *contexts = outlook->contexts;
    float unseen_mean = (float)(outlook->memory->pips - pips) * outlook->per_unseen;
    contexts[CONTEXT_HELD] = features_nearness(held[outlook->seat]) * 2;
    contexts[CONTEXT_NEXT_HELD] = features_nearness(held[outlook->next]);
    contexts[CONTEXT_PREVIOUS_HELD] = features_nearness(held[outlook->previous]);
    contexts[CONTEXT_PARTNER_HELD] = outlook->partner == NO_SEAT ? 0 : features_nearness(held[outlook->partner]);
    contexts[CONTEXT_DANGER] = features_nearness(held[outlook->leader]);
    contexts[CONTEXT_STOCK] = position_has_stock(position) ? 1 - features_nearness(position->boneyard) / 2 : 0;
    contexts[CONTEXT_PIPS] = features_clamp((float)pips * outlook->per_pip / 3, 2);
    contexts[CONTEXT_HEAVIER] =
        features_clamp(((float)pips - unseen_mean * (float)held[outlook->leader]) * outlook->per_pip / 2, 2);
    bool decides = position->rules.family == FAMILY_LINE && position->round == position->rules.rounds;
    int32_t ahead = decides ? position->scores[outlook->seat] - position->scores[outlook->leader] : 0;
    contexts[CONTEXT_AHEAD] = features_clamp((float)ahead / 20, 2);
    contexts[CONTEXT_BIAS] = 1;
}

void outlook_begin(struct outlook *outlook, const struct position *position, const struct round_memory *memory,
                   struct bone_set hand, int32_t plan_steps)
{
    outlook->position = position;
    outlook->memory = memory;
    outlook->per_pip = 0.5F / (float)position->rules.set;
    outlook->hand = (struct links){{0}};
    memset(outlook->mine, 0, sizeof outlook->mine);
    uint32_t numbers = 0, doubles = 0;
    int pips = 0;
    FOR_EACH_BONE (bone, hand) {
        uint8_t high = bone_high(bone), low = bone_low(bone);
        outlook->hand.to[high] |= 1U << low;
        outlook->hand.to[low] |= 1U << high;
        outlook->mine[high]++;
        outlook->mine[low] = (uint8_t)(outlook->mine[low] + (low != high));
        numbers |= 1U << high | 1U << low;
        doubles |= (uint32_t)(high == low) << high;
        pips += high + low;
    }
    outlook->numbers = numbers;
    outlook->doubles = doubles;
    for (size_t number = 0; number < sizeof outlook->others; number++)
        outlook->others[number] = (uint8_t)(memory->bearing[number] - outlook->mine[number]);
    outlook_find_seats(outlook);
    outlook_find_settings(outlook, pips);
    outlook->plan_steps = plan_steps;
    if (position->rules.family == FAMILY_TRAIN)
        longest_train_find(&outlook->hand, position->shows[outlook->seat], plan_steps, &outlook->plan);
}

float outlook_miss_chance(const struct outlook *outlook, uint8_t seat, int bones)
{
    float miss = 1 - (float)bones * outlook->per_unseen;
    miss = miss > 0 ? miss : 0;
    // To the power of the hand's size, up to 15, with no branch to mispredict.
    unsigned held = outlook->position->held[seat] < 15 ? outlook->position->held[seat] : 15;
    float square = miss * miss, fourth = square * square;
    const float low[] = {1, miss, square, square * miss},
                high[] = {1, fourth, fourth * fourth, fourth * fourth * fourth};
    return low[held % 4] * high[held / 4];
}

float outlook_stuck_chance(const struct outlook *outlook, uint8_t seat, uint32_t numbers)
{
    int fitting = 0;
    uint32_t lacks = outlook->memory->lacks[seat];
    FOR_EACH_BIT (number, numbers)
        fitting += outlook->others[number] * (int)(~lacks >> number & 1);
    return outlook_miss_chance(outlook, seat, fitting);
}

// Takes a bone out of the hand, with a `change` of -1, or puts it back.
static void outlook_shift(struct outlook *outlook, uint8_t bone, int change)
{
    uint8_t high = bone_high(bone), low = bone_low(bone);
    links_flip(&outlook->hand, bone);
    outlook->mine[high] = (uint8_t)(outlook->mine[high] + change);
    if (low != high)
        outlook->mine[low] = (uint8_t)(outlook->mine[low] + change);
    outlook->numbers &= ~(1U << high | 1U << low);
    outlook->numbers |= (uint32_t)(outlook->mine[high] > 0) << high | (uint32_t)(outlook->mine[low] > 0) << low;
}

static void features_of_bone(const struct outlook *outlook, struct move move, float features[static FEATURE_COUNT])
{
    const struct rules *rules = &outlook->position->rules;
    uint8_t near = move.near, far = round_memory_wanted(rules, move_far(move));
    int cost = move.bone == 0 ? rules->blank : bone_pips(move.bone);
    features[FEATURE_PIPS] = features_clamp((float)cost * outlook->per_pip, 3) * 2;
    features[FEATURE_DOUBLE] = bone_is_double(move.bone);
    features[FEATURE_MINE_FAR] = (float)outlook->mine[far] / 2;
    features[FEATURE_MINE_NEAR] = (float)outlook->mine[near] / 2;
    features[FEATURE_UNSEEN_FAR] = (float)outlook->others[far] * outlook->per_pip * 4;
    features[FEATURE_UNSEEN_NEAR] = (float)outlook->others[near] * outlook->per_pip * 4;
    features[FEATURE_MY_DOUBLE_FAR] = feature_bit(outlook->hand.to[far], far);
    features[FEATURE_MY_DOUBLE_NEAR] = feature_bit(outlook->hand.to[near], near);
    features[FEATURE_NEXT_LACKS_FAR] = feature_bit(outlook->memory->lacks[outlook->next], far);
    features[FEATURE_NEXT_LACKS_NEAR] = feature_bit(outlook->memory->lacks[outlook->next], near);
}

void features_of(struct outlook *outlook, struct move move, float features[static FEATURE_COUNT])
{
    memset(features, 0, FEATURE_COUNT * sizeof *features);
    if (move.kind == MOVE_PLAY) {
        outlook_shift(outlook, move.bone, -1);
        features_of_bone(outlook, move, features);
    }
    features[FEATURE_VARIETY] = (float)__builtin_popcount(outlook->numbers) * outlook->per_pip * 4;
    if (outlook->position->rules.family == FAMILY_TRAIN)
        features_of_train(outlook, move, features);
    else if (move.kind == MOVE_PLAY)
        features_of_line(outlook, move, features);
    if (move.kind == MOVE_PLAY)
        outlook_shift(outlook, move.bone, 1);
}

static bool features_ends_alike(const struct position *position, uint8_t one, uint8_t other)
{
    if (position->shows[one] != position->shows[other])
        return false;
    if (position->rules.family != FAMILY_LINE || (position->rules.ends == ENDS_NONE && !position->rules.spinner))
        return true;
    const struct line_state *line = &position->line;
    unsigned marks = (unsigned)(line->doubled | line->counted << 4 | line->spinner_sides << 8);
    return ((marks >> one ^ marks >> other) & 0x111) == 0;
}

// The end that stands for this one and all that are like it.
static uint8_t features_first_twin(const struct position *position, uint8_t end)
{
    bool any_end = position->rules.family == FAMILY_LINE ||
                   (position->rules.family == FAMILY_CHICKENFOOT && position->foot.owed == 0);
    for (uint8_t earlier = 0; any_end && end != NO_END && earlier < end; earlier++)
        if (features_ends_alike(position, earlier, end))
            return earlier;
    return end;
}

void features_drop_twins(const struct position *position, struct move_list *list)
{
    uint8_t end = 0;
    bool is_twin = false;
    uint16_t kept = 0;
    for (uint16_t i = 0; i < list->count; i++) {
        if (list->moves[i].end != end) {
            end = list->moves[i].end;
            is_twin = features_first_twin(position, end) != end;
        }
        list->moves[kept] = list->moves[i];
        kept = (uint16_t)(kept + !is_twin);
    }
    list->count = kept;
}

int features_find_twin(const struct position *position, const struct move_list *list, struct move move)
{
    move.end = features_first_twin(position, move.end);
    return move_list_find(list, move);
}
