#include "ai/facts/features.h"

#include <math.h>
#include <string.h>

// Takes a bone out of the hand, with a `change` of -1, or puts it back.
static void features_shift(struct outlook *outlook, uint8_t bone, int change)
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
    features[FEATURE_PIPS] = outlook_clamp((float)cost * outlook->per_pip, 3) * 2;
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

void features_of(struct outlook *outlook, struct move move, feature_finder *find, float features[static FEATURE_COUNT])
{
    memset(features, 0, FEATURE_COUNT * sizeof *features);
    if (move.kind == MOVE_PLAY) {
        features_shift(outlook, move.bone, -1);
        features_of_bone(outlook, move, features);
    }
    features[FEATURE_VARIETY] = (float)__builtin_popcount(outlook->numbers) * outlook->per_pip * 4;
    find(outlook, move, features);
    if (move.kind == MOVE_PLAY)
        features_shift(outlook, move.bone, 1);
}

struct move features_best_play(struct outlook *outlook, const struct move_list *legal, feature_finder *find,
                               const float weights[static FEATURE_COUNT])
{
    struct move best = legal->moves[0];
    float best_worth = -INFINITY;
    for (uint16_t i = 0; i < legal->count && legal->moves[i].kind == MOVE_PLAY; i++) {
        float features[FEATURE_COUNT], worth = 0;
        features_of(outlook, legal->moves[i], find, features);
        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            worth += weights[feature] * features[feature];
        if (worth > best_worth) {
            best_worth = worth;
            best = legal->moves[i];
        }
    }
    return best;
}
