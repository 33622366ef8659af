#include "ai/eval/simple.h"

#include "ai/eval/features.h"

#include <math.h>

struct move greedy_choose(const struct position *position, const struct move_list *legal, struct rng *rng)
{
    struct move best = legal->moves[0];
    int32_t best_rank = greedy_rank(position, best);
    uint32_t ties = 1;
    for (uint16_t i = 1; i < legal->count; i++) {
        int32_t rank = greedy_rank(position, legal->moves[i]);
        if (rank < best_rank)
            continue;
        ties = rank > best_rank ? 1 : ties + 1;
        best_rank = rank;
        if (ties == 1 || rng_below(rng, ties) == 0)
            best = legal->moves[i];
    }
    return best;
}

// Score, shed doubles and weight, keep a way to follow, starve the opponents and feed the partner.
static const float line_weights[FEATURE_COUNT] = {
    [FEATURE_POINTS] = 6,
    [FEATURE_THREAT] = -3,
    [FEATURE_PIPS] = 1.2F,
    [FEATURE_DOUBLE] = 1.2F,
    [FEATURE_WILD] = -3,
    [FEATURE_VARIETY] = 1,
    [FEATURE_FOLLOW] = 1.5F,
    [FEATURE_STUCK] = -0.5F,
    [FEATURE_CUT_OFF] = -1,
    [FEATURE_PRIVATE] = 1,
    [FEATURE_NEXT_STUCK] = 3,
    [FEATURE_PREVIOUS_STUCK] = 1,
    [FEATURE_PARTNER_STUCK] = -1.5F,
    [FEATURE_PARTNER_SHOWED_NEAR] = -0.3F,
    [FEATURE_RIVAL_SHOWED_NEAR] = 0.3F,
};

// Keep the planned train whole and shed the heaviest spares elsewhere; take the marker off; lay a double when it
// can be covered.
static const float train_weights[FEATURE_COUNT] = {
    [TRAIN_SPARES] = -9, [FEATURE_PIPS] = 1,     [TRAIN_CHAIN_PIPS] = 2, [TRAIN_UNMARKS] = 4, [FEATURE_DOUBLE] = 0.5F,
    [TRAIN_BARE] = -1,   [TRAIN_COVER_FREE] = 2, [TRAIN_SPARES_FIT] = 1, [TRAIN_OUT] = 100,
};

struct move steady_choose(const struct view *view, const struct move_list *legal)
{
    const struct position *position = view->position;
    bool trains = position->rules.family == FAMILY_TRAIN;
    struct round_memory memory;
    struct outlook outlook;
    round_memory_from_history(&memory, view->history);
    outlook_begin(&outlook, position, &memory, view->hand, LONGEST_TRAIN_THOROUGH);
    if (features_is_opening(position) && outlook.plan.length > 0)
        return (struct move){MOVE_PLAY, outlook.plan.bones[0], position->shows[view->seat], view->seat};

    const float *weights = trains ? train_weights : line_weights;
    struct move best = legal->moves[0];
    float best_worth = -INFINITY;
    for (uint16_t i = 0; i < legal->count && legal->moves[i].kind == MOVE_PLAY; i++) {
        float features[FEATURE_COUNT], worth = 0;
        features_of(&outlook, legal->moves[i], features);
        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            worth += weights[feature] * features[feature];
        if (worth > best_worth) {
            best_worth = worth;
            best = legal->moves[i];
        }
    }
    return best;
}
