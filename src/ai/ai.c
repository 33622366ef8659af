#include "ai/ai.h"

#include "ai/simple.h"

struct move ai_choose(const struct player *player, const struct view *view, const struct move_list *legal,
                      struct rng *rng, const atomic_bool *stop)
{
    (void)stop;
    if (legal->count == 1)
        return legal->moves[0];
    if (player->kind == PLAYER_RANDOM)
        return legal->moves[rng_below(rng, legal->count)];
    if (player->kind == PLAYER_GREEDY)
        return greedy_choose(view->position, legal, rng);
    return steady_choose(view, legal);
}

struct move ai_choose_oracle(const struct player *player, const struct referee *referee, const struct move_list *legal,
                             struct rng *rng)
{
    (void)player;
    return greedy_choose(&referee->position, legal, rng);
}
