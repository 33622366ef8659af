// The features of a play in Mexican Train.
#include "ai/families/ai_family.h"

#include <string.h>

// The best chain after a play. Most shed a spare or follow the plan, and need no new search.
static void features_replan(const struct outlook *outlook, struct move move, uint8_t from, struct longest_train *plan)
{
    const struct longest_train *old = &outlook->plan;
    bool own = move.end == outlook->seat, follows = own && move.bone == old->bones[0];
    if (!follows && (own || memchr(old->bones, move.bone, old->length) != NULL)) {
        longest_train_find(&outlook->hand, from, LONGEST_TRAIN_THOROUGH, plan);
        return;
    }
    plan->length = (uint8_t)(old->length - follows);
    plan->pips = (int16_t)(old->pips - (follows ? bone_pips(move.bone) : 0));
    memcpy(plan->bones, old->bones + follows, plan->length);
}

void ai_train_features(const struct outlook *outlook, struct move move, float features[static FEATURE_COUNT])
{
    struct position after = *outlook->position;
    position_apply(&after, move);
    uint8_t seat = outlook->seat, far = move_far(move);
    bool own = move.end == seat;
    struct longest_train plan;
    features_replan(outlook, move, after.shows[seat], &plan);
    struct links spares = outlook->hand;
    for (uint8_t i = 0; i < plan.length; i++)
        links_flip(&spares, plan.bones[i]);
    FOR_EACH_BIT (number,
                  round_memory_numbers(&after, (after.train.marked & ~(1U << seat)) | 1U << after.rules.players))
        features[FEATURE_SPARES_FIT] += spares.to[number] != 0 ? 0.5F : 0;
    features[FEATURE_CHAIN_PIPS] = (float)plan.pips * outlook->per_pip / 2;
    features[FEATURE_SPARES] = (float)(after.held[seat] - plan.length) / 3;
    features[FEATURE_UNMARKS] = (float)(own && (outlook->position->train.marked >> seat & 1));
    features[FEATURE_OUT] = (float)(after.held[seat] == 0);
    if (far == move.near && outlook->mine[far] + outlook->others[far] > 0) {
        features[FEATURE_BARE] = (float)(outlook->mine[far] == 0);
        features[FEATURE_COVER_FREE] = (float)((own ? outlook->hand.to[far] : spares.to[far]) != 0);
    }
}
