#include "ai/families/ai_family.h"

#define BY_RULES(name) .rate = ai_##name##_rate, .greedy_rank = ai_##name##_greedy_rank
#define BY_NETWORK(name) \
    .prepare = ai_##name##_prepare, .features = ai_##name##_features, .features_work = ai_##name##_features_work, \
    .network = ai_##name##_network, .steady = ai_##name##_steady

#define JUDGE_LINE BY_NETWORK
#define JUDGE_TRAIN BY_NETWORK
#define JUDGE_CHICKENFOOT BY_NETWORK
#define JUDGE_TRICK BY_RULES

const struct ai_family ai_families[] = {
#define FAMILY(constant, name) \
    [FAMILY_##constant] = \
        { \
            JUDGE_##constant(name), \
            .layout_key = ai_##name##_layout_key, \
            .round_points = ai_##name##_round_points, \
            .reasons = ai_##name##_reasons, \
            .tuning = &ai_##name##_tuning, \
    },
#include "rules/families.def"
#undef FAMILY
};
