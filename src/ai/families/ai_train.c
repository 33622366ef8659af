// Mexican Train, for the computers and the coach. Its features are in features_train.c.
#include "ai/families/ai_family.h"
#include "ai/network/network.h"

// Points steady a search that has few playouts to go by. Much is decided before any play can tell a seat's style, and
// it is costly to expect slow opponents.
const struct ai_tuning ai_train_tuning = {
    .points_weight = 0.03F, .greedy_prior = 0.1F, .sure_errors = 2.5, .belief_depth = 3, .crowded_belief_depth = 1};

void ai_train_prepare(struct outlook *outlook)
{
    longest_train_find(&outlook->hand, outlook->position->shows[outlook->seat], outlook->plan_steps, &outlook->plan);
}

int64_t ai_train_features_work(const struct position *position, uint16_t moves)
{
    return (moves + 1) * longest_train_work(position);
}

const struct network *ai_train_network(const struct rules *rules)
{
    (void)rules;
    return &network_train;
}

// Keep the planned train whole and shed the heaviest spares elsewhere; take the marker off; lay a double when it
// can be covered.
struct move ai_train_steady(struct outlook *outlook, const struct move_list *legal)
{
    static const float weights[FEATURE_COUNT] = {
        [TRAIN_SPARES] = -9,    [FEATURE_PIPS] = 1,      [TRAIN_CHAIN_PIPS] = 2,
        [TRAIN_UNMARKS] = 4,    [FEATURE_DOUBLE] = 0.5F, [TRAIN_BARE] = -1,
        [TRAIN_COVER_FREE] = 2, [TRAIN_SPARES_FIT] = 1,  [TRAIN_OUT] = 100,
    };
    if (longest_train_is_due(outlook->position) && outlook->plan.length > 0)
        return move_play(outlook->plan.bones[0], outlook->position->shows[outlook->seat], outlook->seat);
    return features_best_play(outlook, legal, ai_train_features, weights);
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
        reason_offer(reasoning, (struct reason){REASON_CUTS_TRAIN, view->seat, (uint8_t)(left + own), planned});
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
