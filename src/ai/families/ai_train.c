// Mexican Train, for the computers and the coach. Its features are in features_train.c.
#include "ai/families/ai_family.h"

// Points steady a search that has few playouts to go by. Much is decided before any play can tell a seat's style, and
// it is costly to expect slow opponents.
const struct ai_tuning ai_train_tuning = {.points_weight = 0.03F,
                                          .greedy_prior = 0.05F,
                                          .horizon = 2,
                                          .sure_errors = 2.5,
                                          .belief_depth = 3,
                                          .crowded_belief_depth = 1,
                                          .overconfidence = 0.08F,
                                          .optimism = 0.27F};

const struct weights *ai_train_weights(const struct rules *rules)
{
    (void)rules;
    return &weights_train;
}

// Keep the planned train whole and shed the heaviest spares elsewhere; take the marker off; lay a double when it
// can be covered.
struct move ai_train_steady(const struct situation *situation, const struct move_list *legal)
{
    static const float weights[FEATURE_COUNT] = {
        [FEATURE_SPARES] = -9,    [FEATURE_PIPS] = 1,       [FEATURE_CHAIN_PIPS] = 2,
        [FEATURE_UNMARKS] = 4,    [FEATURE_DOUBLE] = 0.5F,  [FEATURE_BARE] = -1,
        [FEATURE_COVER_FREE] = 2, [FEATURE_SPARES_FIT] = 1, [FEATURE_OUT] = 100,
    };
    struct outlook outlook;
    outlook_begin(&outlook, situation);
    uint8_t start = situation->position->shows[outlook.seat];
    longest_train_find(&outlook.hand, start, LONGEST_TRAIN_THOROUGH, &outlook.plan);
    if (longest_train_is_due(situation->position) && outlook.plan.length > 0)
        return move_play(outlook.plan.bones[0], start, outlook.seat);
    return features_best_play(&outlook, legal, ai_train_features, weights);
}

struct layout_key ai_train_layout_key(const struct position *position)
{
    const struct train_state *train = &position->train;
    uint64_t key = (uint64_t)train->unstarted << 32 | (uint64_t)train->marked << 24 |
                   (uint64_t)train->opening_left << 16 | (uint64_t)train->first_out << 8 |
                   (uint64_t)train->chaining << 1 | train->free_play;
    for (uint8_t i = 0; i < train->bare_count; i++)
        key = key_stir(key, train->bare[i] + 1U);
    return (struct layout_key){.key = key};
}

float ai_train_round_points(const struct rules *rules)
{
    return 3.0F * (float)rules->set;
}

static void reason_of_train(struct reasoning *reasoning)
{
    const struct view *view = reasoning->view;
    struct move move = reasoning->move;
    bool own = move.end == view->seat;
    uint8_t chain[MAX_BONES];
    int planned = longest_train_of(view->hand, view->position->shows[view->seat], chain);
    int left = longest_train_of(reasoning->hand, reasoning->after.shows[view->seat], chain);
    if (own && (view->position->train.marked >> view->seat & 1))
        reason_offer_own(reasoning, REASON_UNMARKS, 0);
    if (left + own < planned)
        reason_offer(reasoning, REASON_CUTS_TRAIN, view->seat, (uint8_t)(left + own), planned);
    else if (own && left > 0)
        reason_offer_own(reasoning, REASON_EXTENDS_TRAIN, left);
    else if (!own && planned > 0)
        reason_offer_own(reasoning, REASON_KEEPS_TRAIN, planned);
    if (bone_is_double(move.bone) && !longest_train_is_due(view->position) &&
        !position_is_dead(&reasoning->after, move.near)) {
        bool is_bare = set_is_empty(set_and(reasoning->hand, bone_suits[move.near]));
        reason_offer_own(reasoning, is_bare ? REASON_CANNOT_COVER : REASON_CAN_COVER, 0);
    }
}

void ai_train_reasons(struct reasoning *reasoning)
{
    if (!reason_of_outcome(reasoning))
        return;
    reason_of_train(reasoning);
    // Others can play on the seat's own train only to cover a double.
    reason_of_lacks(reasoning, reasoning->move.end != reasoning->view->seat || bone_is_double(reasoning->move.bone),
                    false);
    reason_of_pips(reasoning);
}
