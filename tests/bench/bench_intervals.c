// How often the 95% intervals of `bones match` hold the truth, and how often --sprt is wrong.
#include "arena/population.h"
#include "base/memory.h"

#include <stdio.h>

enum { RUNS = 10000, SPRT_RUNS = 2000 };

static const struct matchup {
    enum game game;
    bool whole_matches;
    int32_t deals;
    const char *players[4];
} matchups[] = {
    {GAME_BLOCK, false, 100000, {"random", "random"}}, {GAME_FIVES, false, 50000, {"steady", "greedy"}},
    {GAME_FIVES, true, 10000, {"greedy", "random"}},   {GAME_TRAIN, false, 5000, {"steady", "greedy"}},
    {GAME_TRAIN, true, 1000, {"steady", "random"}},    {GAME_DRAW, false, 20000, {"greedy", "random", "steady"}},
};

int main(void)
{
    static const int32_t sizes[] = {1, 3, 10, 30, 100, 1000};
    for (const struct matchup *matchup = matchups; matchup < matchups + COUNT_OF(matchups); matchup++) {
        struct population *population =
            population_play(matchup->game, matchup->whole_matches, matchup->deals, matchup->players);
        printf("%s %s: %s wins %.2f%% against %s%s\n", game_infos[matchup->game].name, series_unit(&population->terms),
               matchup->players[0], 100 * population->truth.win_rate.value, matchup->players[1],
               matchup->players[2] ? " and another" : "");
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            struct coverage coverage = population_cover(population, sizes[i], RUNS);
            printf("  %4d deals: win rate %5.1f%%  margin %5.1f%%  Elo %5.1f%%\n", sizes[i], 100 * coverage.win_rate,
                   100 * coverage.margin, 100 * coverage.elo);
        }
        for (int gap = 20; gap <= 100 && matchup->players[2] == NULL; gap += 80) {
            struct sprt_trial trial = population_test(population, gap, SPRT_RUNS);
            printf("  SPRT %3d Elo apart: wrong %.1f%%, after %.0f deals\n", gap, 100 * trial.wrong, trial.mean_deals);
        }
        population_free(population);
    }
    return 0;
}
