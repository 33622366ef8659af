#include "ai/search/baseline.h"

#include "ai/eval/simple.h"
#include "ai/eval/twins.h"
#include "ai/eval/utility.h"
#include "ai/search/playout.h"
#include "ai/search/sampler.h"
#include "ai/search/solver.h"

#include <math.h>
#include <stdlib.h>

enum { FLAT_DEALS = 1000, ORACLE_TRIES = 64 };

static float flat_play_out(struct referee referee, struct move move, struct rng rng)
{
    uint8_t seat = referee.position.turn;
    for (referee_move(&referee, move); referee.position.phase == PHASE_PLAYING; referee_move(&referee, move)) {
        struct move_list list;
        referee_moves(&referee, &list);
        move = list.count == 1 ? list.moves[0]
                               : greedy_choose(&referee.position, &referee.hands[referee.position.turn], &list, &rng);
    }
    return utility_margin(&referee.position, seat);
}

static struct move baseline_best(const struct move_list *list, const double *totals)
{
    uint16_t best = 0;
    for (uint16_t i = 1; i < list->count; i++)
        best = totals[i] > totals[best] ? i : best;
    return list->moves[best];
}

struct move flat_choose(const struct player *player, const struct view *view, const struct move_list *legal,
                        struct budget *budget, struct rng *rng)
{
    struct move_list list = *legal;
    twins_drop(view->position, &list);
    struct sampler sampler;
    struct referee referee = {.position = *view->position};
    double totals[MAX_MOVES] = {0};
    sampler_begin(&sampler, view, false, rng);
    for (int64_t deals = 0; list.count > 1 && (deals < FLAT_DEALS || player->playouts > 0) && !budget_is_spent(budget);
         deals++) {
        sampler_deal(&sampler, rng, &referee);
        struct rng luck = {rng_next(rng)};
        for (uint16_t i = 0; i < list.count; i++)
            totals[i] += flat_play_out(referee, list.moves[i], luck);
        budget->playouts -= list.count;
    }
    return baseline_best(&list, totals);
}

// Keeps only the moves that do best against perfect play, if that can be worked out. Small differences are left for
// playouts to judge, since opponents are not perfect.
static void oracle_keep_soundest(const struct referee *referee, struct move_list *list, struct budget budget)
{
    struct solver *solver = solver_new(referee->position.turn);
    float worths[MAX_MOVES], best = -INFINITY;
    bool solved = true;
    for (uint16_t i = 0; solved && i < list->count; i++) {
        struct referee after = *referee;
        referee_move(&after, list->moves[i]);
        solved = solver_solve(solver, &after, &budget, &worths[i]);
        best = fmaxf(best, worths[i]);
    }
    free(solver);
    if (!solved)
        return;
    float slack = 0.2F * utility_round_worth(&referee->position, referee->position.turn);
    uint16_t kept = 0;
    for (uint16_t i = 0; i < list->count; i++)
        if (worths[i] >= best - slack)
            list->moves[kept++] = list->moves[i];
    list->count = kept;
}

struct move oracle_choose(const struct referee *referee, const struct move_list *legal, struct budget *budget,
                          struct rng *rng)
{
    const struct position *position = &referee->position;
    struct move_list list = *legal;
    twins_drop(position, &list);
    if (list.count > 1 && rules_sides(&position->rules) == 2) {
        struct budget solving = *budget;
        solving.work = budget->work == INT64_MAX ? INT64_MAX : budget->work * 4;
        oracle_keep_soundest(referee, &list, solving);
    }
    struct evaluator evaluator;
    evaluator_begin(&evaluator, &position->rules);
    struct world world = {.referee = *referee, .seat = position->turn, .evaluator = &evaluator};
    round_memory_begin(&world.memory, position);
    double totals[MAX_MOVES] = {0};
    for (int tries = 0; list.count > 1 && tries < ORACLE_TRIES && !budget_is_spent(budget); tries++) {
        struct rng luck = {rng_next(rng)};
        world.greedy = (uint8_t)(rng_next(rng) & ~(1U << position->turn));
        for (uint16_t i = 0; i < list.count; i++) {
            struct world after = world;
            struct rng same_luck = luck;
            world_move(&after, list.moves[i]);
            budget->work -= playout_run(&after, WHOLE_ROUND, &same_luck);
            totals[i] += utility_worth(&after.referee.position, position->turn);
        }
        budget->playouts -= list.count;
    }
    return baseline_best(&list, totals);
}
