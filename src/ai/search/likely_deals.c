// Weighing a deal costs less than playing every move out on it. So a deal lighter than a bar is kept only in
// proportion to its weight, and then counts as if it had reached the bar. That leaves the means as they were.
#include "ai/search/likely_deals.h"

#include "ai/search/solver.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    ENDGAME_BONES = 14,
    OPINION_DEALS = 40, // that the evaluator's rating of a move counts for
    BAR_IN_MEANS = 2,
    SIGHTING_DEALS = 24, // looked at only to place the bar
    HEAVIEST_DEAL = 8,   // so that no single deal decides
    LONG_PLAYOUT = 500,  // enough work to be worth a look at the clock
};

// Solving assumes that both players see every bone, which is so, or nearly, once the boneyard is spent.
static bool likely_deals_is_endgame(const struct position *position)
{
    return position->rules.players == 2 && !position_has_stock(position) && position->boneyard <= 2 &&
           position->held[0] + position->held[1] <= ENDGAME_BONES;
}

struct likely_deals *likely_deals_begin(const struct view *view, struct rng *rng)
{
    struct likely_deals *likely_deals = memory_allocate(1, sizeof *likely_deals);
    sampler_begin(&likely_deals->sampler, view, true, rng);
    likely_deals->world.referee.position = *view->position;
    likely_deals->world.seat = view->seat;
    likely_deals->world.evaluator = evaluator_for(&view->position->rules);
    belief_begin(&likely_deals->belief, view, likely_deals->world.evaluator);
    round_memory_from_history(&likely_deals->world.memory, view->history);
    if (likely_deals_is_endgame(view->position))
        likely_deals->solver = solver_new(view->seat);
    return likely_deals;
}

void likely_deals_free(struct likely_deals *likely_deals)
{
    free(likely_deals->solver);
    free(likely_deals);
}

void likely_deals_rate(const struct likely_deals *likely_deals, const struct move_list *list, float *ratings)
{
    const struct view *view = likely_deals->sampler.view;
    struct situation situation = {view->position, &likely_deals->world.memory, view->hand};
    evaluate_moves(&likely_deals->world.evaluator, &situation, list, EFFORT_THOROUGH, ratings);
}

double likely_deals_next(struct likely_deals *likely_deals, struct budget *budget, struct rng *rng)
{
    likely_deals->luck = (struct rng){rng_next(rng)};
    for (;;) {
        const struct sampler *sampler = &likely_deals->sampler;
        int64_t work = 2 + sampler->total / 6 + sampler->places.count / 2;
        sampler_deal(&likely_deals->sampler, rng, &likely_deals->world.referee);
        double weight = belief_weigh(&likely_deals->belief, &likely_deals->world, rng, &work);
        budget->work -= work;
        likely_deals->total_weight += weight;
        likely_deals->dealt++;
        double bar = BAR_IN_MEANS * likely_deals->total_weight / (double)likely_deals->dealt;
        if (likely_deals->dealt > SIGHTING_DEALS && rng_unit(rng) * bar <= weight)
            return fmin(fmax(weight / bar, 1), HEAVIEST_DEAL);
        if (likely_deals->dealt % SIGHTING_DEALS == 0 && budget_is_spent(budget))
            return fmin(weight / bar, 1);
    }
}

bool likely_deals_try(struct likely_deals *likely_deals, struct move move, struct budget *budget, struct position *end)
{
    struct world world = likely_deals->world;
    struct rng luck = likely_deals->luck;
    world_move(&world, move);
    // Whatever the solver leaves undone is played out.
    if (likely_deals->solver != NULL && world.greedy == 0)
        solver_finish(likely_deals->solver, &world.referee, budget);
    int64_t work = playout_finish(&world, &luck);
    budget->work -= work;
    budget->playouts--;
    *end = world.referee.position;
    return work < LONG_PLAYOUT || !budget_is_cut_off(budget);
}

double likely_deals_estimate(double worth_sum, double weight, float rating, double round_worth)
{
    return (worth_sum + OPINION_DEALS * rating * RATING_WORTH * round_worth) / (weight + OPINION_DEALS);
}
