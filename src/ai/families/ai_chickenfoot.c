// Chickenfoot, for the computers and the coach. They play it as a line game with many ends.
#include "ai/families/ai_family.h"

// Points steady a search that has few playouts to go by.
const struct ai_tuning ai_chickenfoot_tuning = {.points_weight = 0.03F,
                                                .greedy_prior = 0.05F,
                                                .horizon = 2,
                                                .sure_errors = 2.5,
                                                .belief_depth = 3,
                                                .crowded_belief_depth = 1,
                                                .overconfidence = 0.13F,
                                                .optimism = 0.21F};

const struct weights *ai_chickenfoot_weights(const struct rules *rules)
{
    (void)rules;
    return &weights_chickenfoot;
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
