// When a bid is made or set, and what that scores.
#include "rules/families/trick_family.h"

static bool trick_scores_points(const struct position *position)
{
    return position->rules.by_points && position->bidding.bid < MARK_POINTS;
}

enum ending trick_ending(const struct position *position)
{
    const struct rules *rules = &position->rules;
    const struct trick_state *state = &position->bidding;
    uint8_t side = rules_side_of(rules, state->bidder);
    bool is_last = position->held[state->bidder] == 0;
    if (!is_last && (rules->play_all || rules_are_moon(rules) || trick_scores_points(position)))
        return ENDING_NONE;
    if (contract_is_nello(state->contract)) {
        if (state->tricks[side] > 0)
            return ENDING_SET;
        return is_last ? ENDING_MADE : ENDING_NONE;
    }
    if (state->points[side] >= trick_needed(rules, state->bid))
        return ENDING_MADE;
    return is_last || state->points[side ^ 1] >= trick_needed_to_set(rules, state->bid) ? ENDING_SET : ENDING_NONE;
}

int32_t position_trick_gain(const struct position *position, uint8_t side)
{
    const struct rules *rules = &position->rules;
    const struct trick_state *state = &position->bidding;
    bool bid = side == rules_side_of(rules, state->bidder), made = position->outcome.ending == ENDING_MADE;
    if (rules_are_moon(rules) && bid)
        return made ? state->bid : -state->bid;
    if (rules_are_moon(rules) || (trick_scores_points(position) && made))
        return state->points[side];
    if (bid != made)
        return 0;
    if (trick_scores_points(position))
        return state->points[side] + state->bid;
    return rules->by_points ? bid_points(state->bid) : bid_marks(state->bid);
}

bool trick_settle(struct position *position)
{
    const struct rules *rules = &position->rules;
    struct outcome *outcome = &position->outcome;
    bool reached = false;
    for (uint8_t seat = 0; outcome->ending != ENDING_PASSED && seat < rules->players; seat++) {
        position->scores[seat] += position_trick_gain(position, rules_side_of(rules, seat));
        reached |= abs(position->scores[seat]) >= rules->target;
    }
    if (outcome->ending == ENDING_MADE) {
        outcome->winner = outcome->out;
        outcome->takes_match = position->scores[outcome->out] >= rules->target;
    }
    return reached;
}
