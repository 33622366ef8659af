#include "ai/eval/simple.h"

#include "ai/families/ai_family.h"

struct move greedy_choose(const struct position *position, const struct bone_set *hand, const struct move_list *legal,
                          struct rng *rng)
{
    struct move best = legal->moves[0];
    int32_t best_rank = greedy_rank(position, hand, best);
    uint32_t ties = 1;
    for (uint16_t i = 1; i < legal->count; i++) {
        int32_t rank = greedy_rank(position, hand, legal->moves[i]);
        if (rank < best_rank)
            continue;
        ties = rank > best_rank ? 1 : ties + 1;
        best_rank = rank;
        if (ties == 1 || rng_below(rng, ties) == 0)
            best = legal->moves[i];
    }
    return best;
}

struct move steady_choose(const struct view *view, const struct move_list *legal)
{
    struct round_memory memory;
    round_memory_from_history(&memory, view->history);
    return ai_family_of(&view->position->rules)
        ->steady(&(struct situation){view->position, &memory, view->hand}, legal);
}
