// Weighing a deal costs less than playing every move out on it. So a deal lighter than a bar is kept only in
// proportion to its weight, and then counts as if it had reached the bar. That leaves the means as they were.
#include "ai/search/likely_deals.h"

#include "ai/eval/utility.h"
#include "ai/search/certainty.h"
#include "ai/search/solver.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    ENDGAME_BONES = 14,
    OPINION_DEALS = 100,       // that the evaluator's rating of a move counts for
    LONG_OPINION_DEALS = 1000, // where a round that is best forecast must be played out, which is mostly luck
    BAR_IN_MEANS = 2,
    SIGHTING_DEALS = 24, // looked at only to place the bar
    HEAVIEST_DEAL = 8,   // so that no single deal decides
    LONG_PLAYOUT = 500,  // enough work to be worth a look at the clock
};

static const double tie_break_deals = 0.01; // and beside a solver

// Solving assumes that both sides see every bone, which is so, or nearly, once the boneyard is spent.
static bool likely_deals_can_solve(const struct position *position, bool knows_hands)
{
    bool is_small = position->rules.players == 2 && position->boneyard <= 2 &&
                    position->held[0] + position->held[1] <= ENDGAME_BONES;
    return rules_sides(&position->rules) == 2 && !position_has_stock(position) && (knows_hands || is_small);
}

struct likely_deals *likely_deals_begin(const struct view *view, bool expects_equals, struct rng *rng)
{
    const struct position *position = view->position;
    struct likely_deals *likely_deals = memory_allocate(1, sizeof *likely_deals);
    sampler_begin(&likely_deals->sampler, view, true, rng);
    evaluator_begin(&likely_deals->evaluator, &position->rules);
    belief_begin(&likely_deals->belief, view, &likely_deals->evaluator, expects_equals);
    likely_deals->world.referee.position = *position;
    likely_deals->world.seat = view->seat;
    likely_deals->world.evaluator = &likely_deals->evaluator;
    round_memory_from_history(&likely_deals->world.memory, view->history);
    likely_deals->round_worth = utility_round_worth(position, view->seat);
    likely_deals->knows_hands = !position_has_stock(position) && certainty_of_hands(view);
    if (likely_deals_can_solve(position, likely_deals->knows_hands))
        likely_deals->solver = solver_new(view->seat);
    // A forecast knows nothing of the scores, which are everything in the last of several rounds.
    int horizon = ai_family_of(&position->rules)->tuning->horizon;
    bool is_last = position->round == position->rules.rounds && position->round > 1;
    likely_deals->horizon = horizon == 0 || is_last || likely_deals->solver != NULL ? WHOLE_ROUND : horizon;
    return likely_deals;
}

void likely_deals_free(struct likely_deals *likely_deals)
{
    free(likely_deals->solver);
    free(likely_deals);
}

static struct rated_opening *likely_deals_opening(struct likely_deals *likely_deals, struct move first)
{
    return &likely_deals->openings[first.kind == MOVE_PLAY ? move_far(first) : MAX_NUMBER + 1];
}

void likely_deals_rate(struct likely_deals *likely_deals, const struct move_list *list, float *ratings)
{
    const struct view *view = likely_deals->sampler.view;
    struct situation situation = {view->position, &likely_deals->world.memory, view->hand};
    if (!longest_train_is_due(view->position) || list->count == 1) {
        evaluate_moves(&likely_deals->evaluator, &situation, list, ratings);
        return;
    }
    for (uint16_t i = 0; i < list->count; i++) {
        struct rated_opening *best = likely_deals_opening(likely_deals, list->moves[i]);
        evaluate_openings(&likely_deals->evaluator, &situation, &list->moves[i], EFFORT_THOROUGH, best);
        ratings[i] = best->rating;
    }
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

static struct trial trial_at_end(const struct view *view, const struct position *end)
{
    bool takes_bid = rules_have_tricks(&end->rules) && end->outcome.out == view->seat;
    float match = utility_match_chance(end, view->seat);
    return (struct trial){utility_worth(end, view->seat),
                          utility_margin(end, view->seat),
                          utility_round_share(&view->history->opening, end, view->seat),
                          end->phase == PHASE_OVER ? match : fminf(match, UNPROVED_CHANCE),
                          takes_bid,
                          takes_bid && end->outcome.ending == ENDING_MADE};
}

// A round that did end is reckoned like the rest, so that moves are compared on one scale.
static struct trial trial_forecast(const struct likely_deals *likely_deals, const struct world *world, int64_t *work)
{
    const struct view *view = likely_deals->sampler.view;
    const struct position *position = &world->referee.position;
    struct forecast forecast;
    *work += evaluate_deal(world->evaluator, &world->referee, &world->memory, view->seat, &forecast);
    if (position->phase != PHASE_PLAYING)
        forecast.win = utility_round_share(&view->history->opening, position, view->seat);
    float margin = forecast_margin(forecast, &position->rules);
    return (struct trial){.worth = forecast_worth(forecast, &position->rules) * (float)likely_deals->round_worth,
                          .margin = margin,
                          .round_share = forecast.win,
                          .match_chance = position->rules.rounds == 1
                                              ? forecast.win
                                              : utility_chance_at_margin(view->position, view->seat, margin)};
}

// The solver gets half of what is left, so that there are still playouts to go by if it fails.
static void likely_deals_solve(struct likely_deals *likely_deals, struct referee *referee, struct budget *budget)
{
    struct budget half = budget_half(budget), left = half;
    bool solved = solver_finish(likely_deals->solver, referee, &left);
    budget->work -= half.work - left.work;
    budget->playouts -= half.playouts - left.playouts;
    if (solved)
        return;
    free(likely_deals->solver);
    likely_deals->solver = NULL;
}

bool likely_deals_try(struct likely_deals *likely_deals, struct move move, struct budget *budget, struct trial *trial)
{
    struct world world = likely_deals->world;
    struct rng luck = likely_deals->luck;
    const struct opening *opening = &likely_deals_opening(likely_deals, move)->opening;
    if (opening->count > 0)
        world_open(&world, opening);
    else
        world_move(&world, move);
    if (likely_deals->solver != NULL)
        likely_deals_solve(likely_deals, &world.referee, budget);
    int64_t work = playout_run(&world, likely_deals->horizon, &luck);
    *trial = likely_deals->horizon == WHOLE_ROUND ? trial_at_end(likely_deals->sampler.view, &world.referee.position)
                                                  : trial_forecast(likely_deals, &world, &work);
    budget->work -= work;
    budget->playouts--;
    return work < LONG_PLAYOUT || !budget_is_cut_off(budget);
}

double likely_deals_estimate(const struct likely_deals *likely_deals, double worth_sum, double weight, float rating)
{
    bool is_long = likely_deals->horizon == WHOLE_ROUND && likely_deals->evaluator.family->tuning->horizon != 0;
    double opinion = is_long ? LONG_OPINION_DEALS : OPINION_DEALS;
    opinion = likely_deals->solver != NULL ? tie_break_deals : opinion;
    return (worth_sum + opinion * rating * RATING_WORTH * likely_deals->round_worth) / (weight + opinion);
}
