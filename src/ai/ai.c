#include "ai/ai.h"

#include "ai/eval/simple.h"
#include "ai/search/baseline.h"
#include "ai/search/search.h"
#include "rules/tricks.h"

// `adaptive` leaves each move to one of the two levels that its rating lies between, the nearer more often. So it rises
// with the levels in every game.
static enum player_kind ai_level_for_move(const struct player *player, const struct view *view, struct rng *rng)
{
    struct player lower = {.kind = PLAYER_RANDOM}, higher = {.kind = PLAYER_GREEDY};
    int rating = player_rating(player);
    while (higher.kind < PLAYER_MASTER && player_rating(&higher) < rating)
        lower.kind = higher.kind++;
    bool is_higher = player_rating(&lower) + rng_unit(rng) * (player_rating(&higher) - player_rating(&lower)) < rating;
    // No beginner bids at random.
    return is_higher || (lower.kind == PLAYER_RANDOM && position_awaits_call(view->position)) ? higher.kind
                                                                                              : lower.kind;
}

struct move ai_choose(const struct player *player, const struct view *view, const struct move_list *legal,
                      struct rng *rng, const atomic_bool *stop)
{
    if (legal->count == 1)
        return legal->moves[0];
    struct player level;
    if (player->kind == PLAYER_ADAPTIVE) {
        level = (struct player){.kind = ai_level_for_move(player, view, rng), .ms = player->ms};
        player = &level;
    }
    if (player->kind == PLAYER_RANDOM)
        return ai_choose_random(legal, rng);
    if (player->kind == PLAYER_GREEDY)
        return greedy_choose(view->position, &view->hand, legal, rng);
    if (!player_searches(player))
        return steady_choose(view, legal);
    struct budget budget = budget_for(player, stop);
    if (player->kind == PLAYER_FLAT)
        return flat_choose(player, view, legal, &budget, rng);
    return search_choose(view, legal, &budget, rng);
}

struct move ai_choose_oracle(const struct player *player, const struct referee *referee, const struct move_list *legal,
                             struct rng *rng)
{
    struct budget budget = budget_for(player, NULL);
    return legal->count == 1 ? legal->moves[0] : oracle_choose(referee, legal, &budget, rng);
}
