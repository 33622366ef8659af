#include "ai/families/ai_family.h"

#define INPUTS(name) \
    .seen_inputs = ai_##name##_seen_inputs, .hidden_inputs = ai_##name##_hidden_inputs, .rows = &ai_##name##_rows

// Chickenfoot is judged as a line game with many ends.
#define JUDGE_LINE INPUTS(line), .steady = ai_line_steady
#define JUDGE_TRAIN INPUTS(train), .steady = ai_train_steady
#define JUDGE_CHICKENFOOT JUDGE_LINE
#define JUDGE_TRICK INPUTS(trick), .steady = ai_trick_steady, .greedy_rank = ai_trick_greedy_rank

const struct ai_family ai_families[] = {
#define FAMILY(constant, name) \
    [FAMILY_##constant] = { \
        JUDGE_##constant, \
        .weights = ai_##name##_weights, \
        .layout_key = ai_##name##_layout_key, \
        .round_points = ai_##name##_round_points, \
        .reasons = ai_##name##_reasons, \
        .tuning = &ai_##name##_tuning, \
    },
#include "rules/families.def"
#undef FAMILY
};
