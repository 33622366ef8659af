#include "ai/ai.h"

#include "ai/eval/simple.h"
#include "ai/search/baseline.h"
#include "ai/search/search.h"

struct move ai_choose(const struct player *player, const struct view *view, const struct move_list *legal,
                      struct rng *rng, const atomic_bool *stop)
{
    if (legal->count == 1)
        return legal->moves[0];
    if (player->kind == PLAYER_RANDOM)
        return legal->moves[rng_below(rng, legal->count)];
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
