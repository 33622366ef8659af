// Weighing a deal costs less than playing every move out on it. So a deal lighter than a bar is kept only in
// proportion to its weight, and then counts as if it had reached the bar. That leaves the means as they were.
#include "ai/imagine.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    ENDGAME_BONES = 14,
    OPINION_DEALS = 40, // that the network's rating of a move counts for
    BAR_IN_MEANS = 2,
    SIGHTING_DEALS = 24, // looked at only to place the bar
    HEAVIEST_DEAL = 8,   // so that no single deal decides
    LONG_PLAYOUT = 500,  // enough work to be worth a look at the clock
};

// Solving assumes that both players see every bone, which is so, or nearly, once the boneyard is spent.
static bool imagine_is_endgame(const struct position *position)
{
    return position->rules.players == 2 && !position_has_stock(position) && position->boneyard <= 2 &&
           position->held[0] + position->held[1] <= ENDGAME_BONES;
}

struct imagination *imagine_begin(const struct view *view, struct rng *rng)
{
    struct imagination *imagination = memory_allocate(1, sizeof *imagination);
    dealer_begin(&imagination->dealer, view, true, rng);
    belief_begin(&imagination->belief, view);
    imagination->world.referee.position = *view->position;
    imagination->world.seat = view->seat;
    imagination->world.network = network_for(&view->position->rules);
    tells_from_history(&imagination->world.tells, view->history);
    if (imagine_is_endgame(view->position))
        imagination->solver = solver_new(view->seat);
    return imagination;
}

void imagine_free(struct imagination *imagination)
{
    free(imagination->solver);
    free(imagination);
}

void imagine_rate(const struct imagination *imagination, const struct move_list *list, float *ratings)
{
    const struct view *view = imagination->dealer.view;
    struct outlook outlook;
    outlook_begin(&outlook, view->position, &imagination->world.tells, view->hand, PLAN_THOROUGH / list->count);
    network_rate(imagination->world.network, &outlook, list, ratings);
}

double imagine_next(struct imagination *imagination, struct budget *budget, struct rng *rng)
{
    imagination->luck = (struct rng){rng_next(rng)};
    for (;;) {
        const struct dealer *dealer = &imagination->dealer;
        int64_t work = 2 + dealer->total / 6 + dealer->places.count / 2;
        dealer_deal(&imagination->dealer, rng, &imagination->world.referee);
        double weight = belief_weigh(&imagination->belief, &imagination->world, rng, &work);
        budget->work -= work;
        imagination->total_weight += weight;
        imagination->dealt++;
        double bar = BAR_IN_MEANS * imagination->total_weight / (double)imagination->dealt;
        if (imagination->dealt > SIGHTING_DEALS && rng_unit(rng) * bar <= weight)
            return fmin(fmax(weight / bar, 1), HEAVIEST_DEAL);
        if (imagination->dealt % SIGHTING_DEALS == 0 && budget_is_spent(budget))
            return fmin(weight / bar, 1);
    }
}

bool imagine_try(struct imagination *imagination, struct move move, struct budget *budget, struct position *end)
{
    struct world world = imagination->world;
    struct rng luck = imagination->luck;
    world_move(&world, move);
    // Whatever the solver leaves undone is played out.
    if (imagination->solver != NULL && world.greedy == 0)
        solver_finish(imagination->solver, &world.referee, budget);
    int64_t work = playout_finish(&world, &luck);
    budget->work -= work;
    budget->playouts--;
    *end = world.referee.position;
    return work < LONG_PLAYOUT || !budget_is_cut_off(budget);
}

double imagine_estimate(double worth_sum, double weight, float rating, double round_worth)
{
    return (worth_sum + OPINION_DEALS * rating * NETWORK_WORTH * round_worth) / (weight + OPINION_DEALS);
}
