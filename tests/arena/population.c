#include "arena/population.h"
#include "arena/deal_runner.h"
#include "base/memory.h"
#include "text/typed_rules.h"

#include <math.h>
#include <stdlib.h>

struct population *population_play(enum game game, bool whole_matches, int32_t deals, const char *const *players)
{
    struct population *population = memory_allocate(1, sizeof *population);
    struct series_terms *terms = &population->terms;
    *terms = (struct series_terms){.seed = 1, .deals = deals, .shards = 1, .whole_matches = whole_matches};
    struct rule_choice choice = {.game = game};
    bool sound =
        (whole_matches || rule_choice_set(&choice, "rounds", "1", NULL)) && rules_resolve(&choice, &terms->rules, NULL);
    while (*players != NULL)
        sound &= series_add_entrant(terms, *players++, NULL);
    if (!sound || !series_complete(terms, NULL))
        abort();

    atomic_bool stop = false;
    struct deal_runner *runner = runner_new(&(struct runner_setup){.terms = terms, .stop = &stop});
    struct tally tally = {0};
    size_t games = (size_t)series_games_per_deal(terms);
    population->games = memory_allocate((size_t)deals * games, sizeof *population->games);
    for (int32_t deal = 0; deal < deals; deal++) {
        struct deal_output output = {.games = population->games + (size_t)deal * games};
        runner_play(runner, deal, output, NULL);
        tally_add_deal(&tally, terms, output.games);
    }
    runner_free(runner);
    population->truth = estimate_rate(&tally, terms, 0);
    return population;
}

void population_free(struct population *population)
{
    free(population->games);
    free(population);
}

static void population_draw(struct population *population, struct tally *tally)
{
    const struct series_terms *terms = &population->terms;
    size_t deal = rng_below(&population->rng, (uint32_t)terms->deals);
    tally_add_deal(tally, terms, population->games + deal * (size_t)series_games_per_deal(terms));
}

static double population_holds(struct estimate estimate, struct estimate truth)
{
    return fabs(estimate.value - truth.value) <= estimate.error;
}

struct coverage population_cover(struct population *population, int32_t deals, int32_t runs)
{
    struct coverage coverage = {0};
    for (int32_t run = 0; run < runs; run++) {
        struct tally tally = {0};
        while (tally.deals < deals)
            population_draw(population, &tally);
        struct rating rating = estimate_rate(&tally, &population->terms, 0);
        coverage.win_rate += population_holds(rating.win_rate, population->truth.win_rate) / runs;
        coverage.margin += population_holds(rating.margin, population->truth.margin) / runs;
        coverage.elo += population_holds(rating.elo, population->truth.elo) / runs;
    }
    return coverage;
}

struct sprt_trial population_test(struct population *population, double gap, int32_t runs)
{
    struct sprt_trial trial = {0};
    struct series_terms *terms = &population->terms;
    for (int32_t run = 0; run < runs; run++) {
        bool truth_is_lower = run % 2 == 0;
        terms->elo0 = population->truth.elo.value - (truth_is_lower ? 0 : gap);
        terms->elo1 = terms->elo0 + gap;
        struct tally tally = {0};
        struct sprt sprt = {0};
        for (; sprt.verdict == SPRT_OPEN; sprt = estimate_sprt(&tally, terms))
            population_draw(population, &tally);
        trial.wrong += (double)((sprt.verdict == SPRT_ELO1) == truth_is_lower) / runs;
        trial.mean_deals += (double)tally.deals / runs;
    }
    return trial;
}
