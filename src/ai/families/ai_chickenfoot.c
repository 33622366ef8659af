// Chickenfoot, for the computers and the coach. They play it as a line game with many ends.
#include "ai/families/ai_family.h"
#include "ai/network/network.h"

// Points steady a search that has few playouts to go by.
const struct ai_tuning ai_chickenfoot_tuning = {
    .points_weight = 0.03F, .greedy_prior = 0.5F, .sure_errors = 2.5, .belief_depth = 3, .crowded_belief_depth = 1};

void ai_chickenfoot_prepare(struct outlook *outlook)
{
    (void)outlook;
}

void ai_chickenfoot_features(const struct outlook *outlook, struct move move, float features[static FEATURE_COUNT])
{
    ai_line_features(outlook, move, features);
}

int64_t ai_chickenfoot_features_work(const struct position *position, uint16_t moves)
{
    return ai_line_features_work(position, moves);
}

const struct network *ai_chickenfoot_network(const struct rules *rules)
{
    (void)rules;
    return &network_chickenfoot;
}

struct move ai_chickenfoot_steady(struct outlook *outlook, const struct move_list *legal)
{
    return ai_line_steady(outlook, legal);
}

struct layout_key ai_chickenfoot_layout_key(const struct position *position)
{
    return (struct layout_key){.key = (uint64_t)position->foot.owed << 8 | position->foot.end};
}

float ai_chickenfoot_round_points(const struct rules *rules)
{
    return 3.0F * (float)rules->set;
}

void ai_chickenfoot_reasons(struct reasoning *reasoning)
{
    if (!reason_of_outcome(reasoning))
        return;
    reason_of_lacks(reasoning, true, false);
    reason_of_follow(reasoning);
    reason_of_pips(reasoning);
}
