// Games of tricks, for the computers. The rules of thumb are in trick_ratings.h, and the coach's reasons in
// reasons_trick.c.
#include "ai/families/ai_family.h"
#include "ai/families/trick_ratings.h"

// The depth reaches back to the bid, which says most about a hand.
const struct ai_tuning ai_trick_tuning = {.points_weight = 0.01F,
                                          .greedy_prior = 0.1F,
                                          .sure_errors = 3.3,
                                          .belief_depth = 9,
                                          .crowded_belief_depth = 9,
                                          .overconfidence = 0.19F,
                                          .optimism = 0.11F};

const struct weights *ai_trick_weights(const struct rules *rules)
{
    (void)rules;
    return &weights_trick;
}

struct move ai_trick_steady(const struct situation *situation, const struct move_list *legal)
{
    float ratings[MAX_MOVES];
    uint16_t best = 0;
    (situation->position->bidding.stage == TRICK_PLAYING ? trick_rate_plays : trick_rate_calls)(situation, legal,
                                                                                                ratings);
    for (uint16_t i = 1; i < legal->count; i++)
        best = ratings[i] > ratings[best] ? i : best;
    return legal->moves[best];
}

// It holds four of a number, with the double.
static bool greedy_likes(struct bone_set hand)
{
    for (uint8_t number = 0; number < (uint8_t)CONTRACT_DOUBLES; number++)
        if (set_has(hand, bone_of(number, number)) && set_count(set_and(hand, bone_suits[number])) >= 4)
            return true;
    return false;
}

int32_t ai_trick_greedy_rank(const struct position *position, struct bone_set hand, struct move move)
{
    enum { MOST_BID = 31, FIRST_CHOICE = 1000 };
    switch (move.kind) {
    case MOVE_BID: {
        bool is_low = move.call <= (rules_are_moon(&position->rules) ? MOON_LEAST_BID : MOST_BID);
        return (is_low && greedy_likes(hand) ? FIRST_CHOICE : 0) - 3 * move.call - move.style;
    }
    case MOVE_CONTRACT:
        return move.call == trick_longest_suit(hand);
    case MOVE_DISCARD:
        return (set_has(bone_suits[trick_longest_suit(hand)], move.bone) ? 0 : FIRST_CHOICE) - bone_pips(move.bone);
    case MOVE_PLAY:
        return trick_would_head(position, move.bone) ? FIRST_CHOICE + bone_pips(move.bone) : -bone_pips(move.bone);
    default:
        return 0;
    }
}

struct layout_key ai_trick_layout_key(const struct position *position)
{
    const struct trick_state *state = &position->bidding;
    uint64_t key = (uint64_t)state->stage << 40 | (uint64_t)state->unopposed << 32 | (uint64_t)state->style << 24 |
                   (uint64_t)state->bid << 16 | (uint64_t)state->bidder << 8 | state->contract;
    for (uint8_t side = 0; side < rules_sides(&position->rules); side++)
        key = key_stir(key, state->points[side]);
    FOR_EACH_BIT (seat, trick_awaits_lead(position) ? 0 : state->trick.seats)
        key = key_stir(key, (uint64_t)seat << 8 | state->trick.bones[seat]);
    return (struct layout_key){.key = key};
}

float ai_trick_round_points(const struct rules *rules)
{
    if (rules_are_moon(rules))
        return 5;
    return rules->by_points ? 35 : 1;
}
