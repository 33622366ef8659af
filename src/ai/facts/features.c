#include "ai/facts/features.h"

#include <math.h>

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

static void features_of(struct outlook *outlook, struct move move, feature_finder *find,
                        float features[static FEATURE_COUNT])
{
    int cost = move.bone == 0 ? outlook->position->rules.blank : bone_pips(move.bone);
    features[FEATURE_PIPS] = fminf((float)cost * outlook->per_pip, 3) * 2;
    features[FEATURE_DOUBLE] = bone_is_double(move.bone);
    features_shift(outlook, move.bone, -1);
    find(outlook, move, features);
    features_shift(outlook, move.bone, 1);
}

struct move features_best_play(struct outlook *outlook, const struct move_list *legal, feature_finder *find,
                               const float weights[static FEATURE_COUNT])
{
    struct move best = legal->moves[0];
    float best_worth = -INFINITY;
    for (uint16_t i = 0; i < legal->count && legal->moves[i].kind == MOVE_PLAY; i++) {
        float features[FEATURE_COUNT] = {0}, worth = 0;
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
