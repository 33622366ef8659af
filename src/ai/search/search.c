#include "ai/search/search.h"

#include "ai/eval/twins.h"
#include "ai/families/ai_family.h"
#include "ai/search/likely_deals.h"

#include <math.h>

enum {
    MOST_CANDIDATES = 10,
    SURE_CANDIDATES = 4,
    HOPELESS = 12, // a rating so far below the best keeps out any others
    DEALS_PER_CHECK = 16,
    LEAST_DEALS = 48,
};

// A move drops out when a gain of this share of the round is several standard errors away.
static const double trifle = 0.002;

struct race {
    const struct likely_deals *likely_deals;

    uint8_t count;
    uint16_t running; // a bit for each
    struct move moves[MOST_CANDIDATES];
    float ratings[MOST_CANDIDATES];
    double sums[MOST_CANDIDATES];                  // of worth, weighted
    double gaps[MOST_CANDIDATES][MOST_CANDIDATES]; // sums of the squared differences between two moves on one deal
    double weight;

    double sure_errors; // how many standard errors behind a move must be to drop out
    int64_t deals;
};

// Enters the moves that the evaluator rates best, in that order.
static void race_begin(struct race *race, struct likely_deals *likely_deals, const struct move_list *list)
{
    const struct view *view = likely_deals->sampler.view;
    float ratings[MAX_MOVES];
    likely_deals_rate(likely_deals, list, ratings);
    *race = (struct race){.likely_deals = likely_deals,
                          .sure_errors = ai_family_of(&view->position->rules)->tuning->sure_errors};
    while (race->count < MOST_CANDIDATES && race->count < list->count) {
        uint16_t best = 0;
        for (uint16_t i = 1; i < list->count; i++)
            best = ratings[i] > ratings[best] ? i : best;
        if (race->count >= SURE_CANDIDATES && ratings[best] < race->ratings[0] - HOPELESS &&
            likely_deals->solver == NULL)
            break;
        race->moves[race->count] = list->moves[best];
        race->ratings[race->count++] = ratings[best];
        ratings[best] = -INFINITY;
    }
    race->running = (uint16_t)((1U << race->count) - 1);
}

static double race_estimate(const struct race *race, uint8_t candidate)
{
    return likely_deals_estimate(race->likely_deals, race->sums[candidate], race->weight, race->ratings[candidate]);
}

static uint8_t race_leader(const struct race *race)
{
    uint8_t leader = (uint8_t)__builtin_ctz(race->running);
    FOR_EACH_BIT (candidate, race->running)
        if (race_estimate(race, candidate) > race_estimate(race, leader))
            leader = candidate;
    return leader;
}

static void race_drop_worse(struct race *race)
{
    uint8_t leader = race_leader(race);
    double scale = race->likely_deals->round_worth;
    FOR_EACH_BIT (candidate, race->running & ~(1U << leader)) {
        // The evaluator's opinion alone drops no move.
        double behind = fmin(race_estimate(race, leader) - race_estimate(race, candidate),
                             (race->sums[leader] - race->sums[candidate]) / race->weight);
        // A rare large gap may not have been seen yet.
        double squares = race->gaps[leader][candidate] + 0.1 * scale * scale;
        if (behind + trifle * scale > race->sure_errors * sqrt(squares) / race->weight)
            race->running &= (uint16_t) ~(1U << candidate);
    }
}

static void race_record(struct race *race, const float *worths, double weight)
{
    race->weight += weight;
    FOR_EACH_BIT (candidate, race->running) {
        race->sums[candidate] += weight * worths[candidate];
        FOR_EACH_BIT (other, race->running) {
            double gap = weight * (worths[candidate] - worths[other]);
            race->gaps[candidate][other] += gap * gap;
        }
    }
    if (++race->deals % DEALS_PER_CHECK == 0 && race->deals >= LEAST_DEALS)
        race_drop_worse(race);
}

// Returns false if the search was cut off.
static bool search_try_deal(const struct race *race, struct likely_deals *likely_deals, struct budget *budget,
                            float *worths)
{
    FOR_EACH_BIT (candidate, race->running) {
        struct trial trial;
        if (!likely_deals_try(likely_deals, race->moves[candidate], budget, &trial))
            return false;
        worths[candidate] = trial.worth;
    }
    return true;
}

struct move search_choose(const struct view *view, const struct move_list *legal, struct budget *budget,
                          struct rng *rng)
{
    struct move_list list = *legal;
    twins_drop(view->position, &list);
    if (list.count == 1)
        return list.moves[0];
    struct likely_deals *likely_deals = likely_deals_begin(view, false, rng);
    struct race race;
    race_begin(&race, likely_deals, &list);

    while ((race.running & (race.running - 1)) != 0 && !budget_is_spent(budget)) {
        float worths[MOST_CANDIDATES] = {0};
        double weight = likely_deals_next(likely_deals, budget, rng);
        if (search_try_deal(&race, likely_deals, budget, worths))
            race_record(&race, worths, weight);
        if (race.deals > 0 && likely_deals_are_exact(likely_deals))
            break;
    }
    struct move best = race.moves[race_leader(&race)];
    likely_deals_free(likely_deals);
    return best;
}
