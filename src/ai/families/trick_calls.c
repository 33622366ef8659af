// Bidding, discarding and naming trumps by the strength of the hand.
#include "ai/families/trick_ratings.h"

#include <math.h>

// Ratings for a mark's worth, and for a unit of strength.
static const float per_mark = 12, per_strength = 3;

// What a pass is worth in marks: with no bid yet, with a partner's, and with an opponent's.
static const float pass_worths[] = {-0.03F, 0.23F, -0.14F};

struct hand_plan trick_best_plan(const struct position *position, uint32_t hand, uint8_t bid)
{
    struct position won = *position;
    struct trick_state *state = &won.bidding;
    state->unopposed = state->bid == 0 && (position->turn + 1) % position->rules.players == position->leader;
    state->bid = bid;
    state->style = BID_PLAIN;
    state->stage = TRICK_NAMING;
    struct move_list contracts;
    position_moves(&won, trick_bones(hand), &contracts);
    struct hand_plan best = {CONTRACT_NO_TRUMPS, -INFINITY};
    uint32_t set = trick_mask(rules_bones(&position->rules));
    for (uint16_t i = 0; i < contracts.count; i++) {
        enum contract contract = (enum contract)contracts.moves[i].call;
        float strength = trick_strength(&position->rules, set, hand, contract);
        best = strength > best.strength ? (struct hand_plan){contract, strength} : best;
    }
    return best;
}

// A mark past the target is worth nothing.
static float calls_marks(const struct position *position, uint8_t side, uint8_t bid)
{
    int32_t needed = position->rules.target - position->scores[side];
    return (float)(position->rules.by_points || bid_marks(bid) < needed ? bid_marks(bid) : needed);
}

// In marks; in Moon, six points count for one.
static float calls_bid_worth(const struct position *position, uint8_t bid, float chance)
{
    if (rules_are_moon(&position->rules))
        return ((2 * chance - 1) * (float)bid - (bid < TRICK_COUNT ? (float)(TRICK_COUNT - bid) / 2 : 0.3F)) / 6;
    return chance * calls_marks(position, position->turn, bid) -
           (1 - chance) * calls_marks(position, position->turn ^ 1, bid);
}

static float calls_pass_worth(const struct position *position)
{
    const struct trick_state *state = &position->bidding;
    bool is_partner = rules_side_of(&position->rules, state->bidder) == rules_side_of(&position->rules, position->turn);
    return state->bid == 0 ? pass_worths[0] : pass_worths[is_partner ? 1 : 2] * (float)bid_marks(state->bid);
}

// That a partner who names trumps takes every trick with these doubles.
static float calls_plunge_chance(uint32_t hand)
{
    static const float chances[] = {0, 0, 0, 0.1F, 0.2F, 0.4F, 0.6F, 0.8F};
    return chances[trick_mask_size(hand & trick_mask(bone_doubles))];
}

static void calls_rate_bids(const struct situation *situation, const struct move_list *list, float *ratings)
{
    const struct position *position = situation->position;
    const struct rules *rules = &position->rules;
    uint32_t hand = trick_mask(situation->hand);
    bool has_more = rules->nello != NELLO_NO || rules->sevens;
    float plain = trick_best_plan(position, hand, LEAST_BID).strength;
    float for_marks = has_more ? trick_best_plan(position, hand, MARK_POINTS).strength : plain;
    for (uint16_t i = 0; i < list->count; i++) {
        struct move move = list->moves[i];
        if (move.kind == MOVE_PASS) {
            ratings[i] = per_mark * calls_pass_worth(position);
            continue;
        }
        float chance = move.style != BID_PLAIN
                           ? calls_plunge_chance(hand)
                           : trick_make_chance(rules, move.call < MARK_POINTS ? plain : for_marks, move.call);
        ratings[i] = per_mark * calls_bid_worth(position, move.call, chance);
    }
}

void trick_rate_calls(const struct situation *situation, const struct move_list *list, float *ratings)
{
    const struct position *position = situation->position;
    uint32_t hand = trick_mask(situation->hand), set = trick_mask(rules_bones(&position->rules));
    if (position->bidding.stage == TRICK_BIDDING) {
        calls_rate_bids(situation, list, ratings);
        return;
    }
    for (uint16_t i = 0; i < list->count; i++) {
        struct move move = list->moves[i];
        float strength = 0;
        if (move.kind == MOVE_DISCARD)
            strength = trick_best_plan(position, hand & ~(UINT32_C(1) << move.bone), position->bidding.bid).strength;
        else if (move.kind == MOVE_CONTRACT)
            strength = trick_strength(&position->rules, set, hand, (enum contract)move.call);
        // Of two bones that are as good, the lighter goes.
        ratings[i] = per_strength * strength - (move.kind == MOVE_DISCARD ? 0.05F * (float)bone_pips(move.bone) : 0);
    }
}
