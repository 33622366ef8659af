// A longest trail is NP-hard to find, so the depth-first search is cut off after a number of steps. Trying the
// best-connected number first makes the first chains found long ones.
#include "ai/facts/longest_train.h"

#include <string.h>

struct planner {
    struct links hand;
    int32_t steps;
    bool thorough;
    int best_worth;
    uint8_t chain[MAX_BONES];
    struct longest_train *best;
};

static uint8_t planner_best_connected(const struct links *hand, uint32_t numbers)
{
    if ((numbers & (numbers - 1)) == 0)
        return (uint8_t)__builtin_ctz(numbers);
    int best = 0;
    FOR_EACH_BIT (number, numbers) {
        int ranked = __builtin_popcount(hand->to[number]) << 8 | number;
        best = ranked > best ? ranked : best;
    }
    return (uint8_t)best;
}

static void planner_extend(struct planner *planner, uint8_t number, uint8_t length, int worth)
{
    uint32_t *to = planner->hand.to;
    // A double leads back to where it began, so laying it at once loses nothing.
    uint32_t own = to[number] & 1U << number;
    if (own != 0) {
        to[number] ^= own;
        planner->chain[length++] = bone_of(number, number);
        worth += LONGEST_TRAIN_BONE + 2 * number;
    }
    uint32_t onward = to[number];
    if (onward == 0 && worth > planner->best_worth) {
        planner->best_worth = worth;
        planner->best->length = length;
        memcpy(planner->best->bones, planner->chain, length);
    }
    while (onward != 0) {
        uint8_t next =
            planner->thorough ? planner_best_connected(&planner->hand, onward) : (uint8_t)(31 - __builtin_clz(onward));
        planner->chain[length] = bone_of(number, next);
        to[number] ^= 1U << next;
        to[next] ^= 1U << number;
        planner_extend(planner, next, (uint8_t)(length + 1), worth + LONGEST_TRAIN_BONE + number + next);
        to[number] ^= 1U << next;
        to[next] ^= 1U << number;
        onward = --planner->steps > 0 ? onward & ~(1U << next) : 0;
    }
    to[number] ^= own;
}

void longest_train_find(const struct links *hand, uint8_t from_number, int32_t steps, struct longest_train *plan)
{
    plan->length = 0;
    plan->pips = 0;
    if (hand->to[from_number] == 0)
        return;
    struct planner planner;
    planner.hand = *hand;
    planner.steps = steps;
    planner.best = plan;
    planner.thorough = steps > LONGEST_TRAIN_HASTY;
    planner.best_worth = 0;
    planner_extend(&planner, from_number, 0, 0);
    plan->pips = (int16_t)(planner.best_worth - plan->length * LONGEST_TRAIN_BONE);
}

uint8_t longest_train_of(struct bone_set hand, uint8_t from_number, uint8_t bones[static MAX_BONES])
{
    struct links links = links_of(hand);
    struct longest_train plan;
    longest_train_find(&links, from_number, LONGEST_TRAIN_THOROUGH, &plan);
    memcpy(bones, plan.bones, plan.length);
    return plan.length;
}
