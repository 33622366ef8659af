// Line games, for the computers and the coach. Their features are in features_line.c.
#include "ai/families/ai_family.h"

// Playouts are short, so a search has some to spare and can be surer.
const struct ai_tuning ai_line_tuning = {.points_weight = 0.01F,
                                         .greedy_prior = 0.15F,
                                         .sure_errors = 3.3,
                                         .belief_depth = 7,
                                         .crowded_belief_depth = 7,
                                         .overconfidence = 0.09F,
                                         .optimism = 0.08F};

const struct weights *ai_line_weights(const struct rules *rules)
{
    if (rules->ends != ENDS_NONE)
        return &weights_count;
    if (rules->teams)
        return &weights_teams;
    return rules->draw == DRAW_NONE ? &weights_block : &weights_draw;
}

// Score, shed doubles and weight, keep a way to follow, starve the opponents and feed the partner.
struct move ai_line_steady(const struct situation *situation, const struct move_list *legal)
{
    static const float weights[FEATURE_COUNT] = {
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
        [FEATURE_COVERS_PARTNER] = -0.3F,
        [FEATURE_COVERS_RIVAL] = 0.3F,
    };
    struct outlook outlook;
    outlook_begin(&outlook, situation);
    return features_best_play(&outlook, legal, ai_line_features, weights);
}

struct layout_key ai_line_layout_key(const struct position *position)
{
    const struct line_state *line = &position->line;
    uint64_t key = 0;
    if (position->rules.ends != ENDS_NONE || position->rules.spinner)
        key = (uint64_t)line->doubled << 24 | (uint64_t)line->counted << 16 | (uint64_t)line->spinner_sides << 8 |
              (line->has_spinner ? line->spinner + 1U : 0);
    bool unordered = key == 0;
    const struct rules *rules = &position->rules;
    if (rules->tie != TIE_NONE || rules->blocked == BLOCKED_NEXT || rules->pass_bonus != 0 || rules->lead_bonus != 0)
        key |= (uint64_t)line->opener << 48 | (uint64_t)line->last << 40 | (uint64_t)line->passes << 32;
    return (struct layout_key){key, unordered};
}

float ai_line_round_points(const struct rules *rules)
{
    if (rules_award_pips(rules))
        return (float)(rules->set * (rules->players + 2));
    static const float counted[] = {
        [ENDS_NONE] = 1, [ENDS_FIVES] = 15, [ENDS_THREES] = 15, [ENDS_FIVES_THREES] = 5, [ENDS_BERGEN] = 3};
    return rules->award == AWARD_BATIDA ? 1.4F : counted[rules->ends];
}

void ai_line_reasons(struct reasoning *reasoning)
{
    if (!reason_of_outcome(reasoning))
        return;
    reason_of_lacks(reasoning, true, !reasoning->after.rules.match_sum && reasoning->move.end != NO_END);
    reason_of_replies(reasoning);
    reason_of_follow(reasoning);
    reason_of_pips(reasoning);
}
