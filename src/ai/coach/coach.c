#include "ai/coach/coach.h"

#include "ai/ai.h"
#include "ai/eval/twins.h"
#include "ai/eval/utility.h"
#include "ai/families/ai_family.h"
#include "ai/search/likely_deals.h"

#include <math.h>
#include <string.h>

enum { MOST_DEALS = 10000, FORCED_DEALS = 1000 };

// Sums over deals, weighted.
struct move_sums {
    double worth, value, win, match;
};

struct appraisal {
    struct move_list list; // without twins
    float ratings[MAX_MOVES];
    struct move_sums sums[MAX_MOVES];
    double weight;
};

// Unlike a search for a move, it drops none: each needs its figures.
static void coach_appraise(struct appraisal *appraisal, const struct view *view, struct budget *budget, struct rng *rng)
{
    struct likely_deals *likely_deals = likely_deals_begin(view, rng);
    likely_deals_rate(likely_deals, &appraisal->list, appraisal->ratings);
    float margin = utility_margin(view->position, view->seat);
    int most_deals = appraisal->list.count == 1 ? FORCED_DEALS : MOST_DEALS;
    for (int deals = 0; deals == 0 || (deals < most_deals && !budget_is_spent(budget)); deals++) {
        double weight = likely_deals_next(likely_deals, budget, rng);
        appraisal->weight += weight;
        for (uint16_t i = 0; i < appraisal->list.count; i++) {
            struct move_sums *sums = &appraisal->sums[i];
            struct position end;
            likely_deals_try(likely_deals, appraisal->list.moves[i], budget, &end);
            sums->worth += weight * utility_worth(&end, view->seat);
            sums->value += weight * (utility_margin(&end, view->seat) - margin);
            sums->win += weight * utility_round_share(&view->history->opening, &end, view->seat);
            sums->match += weight * utility_match_chance(&end, view->seat);
        }
    }
    likely_deals_free(likely_deals);
}

// Moves an entry up the list, and the rest down.
static void advice_promote(struct advice *advice, size_t from, size_t to)
{
    struct advised_move promoted = advice->moves[from];
    memmove(&advice->moves[to + 1], &advice->moves[to], (from - to) * sizeof promoted);
    advice->moves[to] = promoted;
}

static void coach_rank(const struct appraisal *appraisal, const struct view *view, const struct move_list *legal,
                       struct advice *advice)
{
    double round_worth = utility_round_worth(view->position, view->seat), weight = appraisal->weight;
    for (advice->count = 0; advice->count < legal->count; advice->count++) {
        struct move move = legal->moves[advice->count];
        int index = twins_find(view->position, &appraisal->list, move);
        const struct move_sums *sums = &appraisal->sums[index];
        struct advised_move *advised = &advice->moves[advice->count];
        *advised = (struct advised_move){
            .move = move,
            .value = (float)(sums->value / weight),
            .win = (float)(sums->win / weight),
            .match = (float)(sums->match / weight),
            .cost = (float)(-likely_deals_estimate(sums->worth, weight, appraisal->ratings[index], round_worth) /
                            round_worth),
        };
        size_t place = advice->count;
        while (place > 0 && advice->moves[place - 1].cost > advised->cost)
            place--;
        advice_promote(advice, advice->count, place);
    }
    float least = advice->moves[0].cost;
    for (uint16_t i = 0; i < advice->count; i++)
        advice->moves[i].cost = fminf(advice->moves[i].cost - least, 1);
}

void coach_advise(const struct player *player, const struct view *view, struct rng *rng, const atomic_bool *stop,
                  struct advice *advice)
{
    bool is_own_search = player->kind == PLAYER_STRONG || player->kind == PLAYER_MASTER;
    struct budget budget = budget_for(is_own_search ? player : &(struct player){.kind = PLAYER_STRONG}, stop);
    struct move_list legal;
    position_moves(view->position, view->hand, &legal);
    struct appraisal appraisal = {.list = legal};
    twins_drop(view->position, &appraisal.list);
    coach_appraise(&appraisal, view, &budget, rng);
    coach_rank(&appraisal, view, &legal, advice);
    if (!is_own_search) {
        const struct advised_move *chosen = advice_find(advice, ai_choose(player, view, &legal, rng, stop));
        advice_promote(advice, (size_t)(chosen - advice->moves), 0);
    }
    struct knowledge knowledge;
    knowledge_from_history(&knowledge, view->history);
    for (uint16_t i = 0; i < advice->count; i++) {
        struct reasoning reasoning = reasoning_begin(view, &knowledge, advice->moves[i].move);
        ai_family_of(&view->position->rules)->reasons(&reasoning);
        advice->moves[i].reasons = reasoning.reasons;
    }
}

const struct advised_move *advice_find(const struct advice *advice, struct move move)
{
    // The first bone of a line may be laid either way round.
    if (move.kind == MOVE_PLAY && move.end == NO_END)
        move.near = bone_high(move.bone);
    uint16_t found = 0;
    while (found + 1 < advice->count && !move_equals(advice->moves[found].move, move))
        found++;
    return &advice->moves[found];
}
