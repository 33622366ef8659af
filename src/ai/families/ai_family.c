#include "ai/families/ai_family.h"

const struct ai_family ai_families[] = {
#define FAMILY(constant, name) \
    [FAMILY_##constant] = { \
        .prepare = ai_##name##_prepare, \
        .features = ai_##name##_features, \
        .features_work = ai_##name##_features_work, \
        .network = ai_##name##_network, \
        .steady = ai_##name##_steady, \
        .layout_key = ai_##name##_layout_key, \
        .round_points = ai_##name##_round_points, \
        .reasons = ai_##name##_reasons, \
        .tuning = &ai_##name##_tuning, \
    },
#include "rules/families.def"
#undef FAMILY
};
