// How often the table is laid out anew, folded or listed, and how long a layout from nothing takes.
#include "base/memory.h"
#include "layout/layout.h"
#include "layout/rounds.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct trial {
    enum game game;
    int set, players, hand;
    int cols, rows;
};

struct tally {
    int plays, with_pips, relaid, folded, listed;
    int winding, drawn; // plays after which the table is not a rows or a list, and not a list
    int centred;        // rounds that end within a tenth of the middle
    int before_list;    // plays drawn in the rounds that end as a list
    double total_ms, worst_ms;
};

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// The best of three, since other programs disturb even CPU time.
static double time_from_nothing(const struct history *history, struct layout_size size)
{
    double best = INFINITY;
    for (int run = 0; run < 3; run++) {
        double start = cpu_ms();
        struct layout *layout = layout_new();
        layout_picture(layout, history, size);
        layout_free(layout);
        best = lesser(best, cpu_ms() - start);
    }
    return best;
}

static void tally_round(struct tally *tally, struct random_round *round, struct layout_size size)
{
    struct layout *layout = layout_new();
    const struct picture *picture = layout_picture(layout, &round->history, size);
    int drawn = 0;
    while (random_round_play(round)) {
        picture = layout_picture(layout, &round->history, size);
        tally->plays++;
        tally->with_pips += picture->pips;
        tally->winding += picture->form == PICTURE_WINDING;
        drawn += picture->form != PICTURE_END_LIST;
    }
    tally->drawn += drawn;
    tally->before_list += picture->form == PICTURE_END_LIST ? drawn : 0;
    tally->relaid += picture->relaid;
    tally->centred += picture_offset(picture, size) <= 0.1;
    tally->folded += picture->folded > 0;
    tally->listed += picture->form == PICTURE_END_LIST;
    layout_free(layout);
    double ms = time_from_nothing(&round->history, size);
    tally->total_ms += ms;
    tally->worst_ms = greater(tally->worst_ms, ms);
}

static void run_trial(struct trial trial, int rounds)
{
    struct rules rules = random_round_rules(trial.game, trial.set, trial.players, trial.hand);
    if (trial.hand > 0 && rules.family == FAMILY_LINE)
        rules.target = MAX_TARGET; // a full table is wanted, so no count may end the round early
    struct random_round *round = memory_allocate(1, sizeof *round);
    struct tally tally = {0};
    for (int seed = 0; seed < rounds; seed++) {
        random_round_deal(round, &rules, (uint64_t)seed);
        tally_round(&tally, round, (struct layout_size){.cols = trial.cols, .rows = trial.rows});
    }
    free(round);
    printf("%-12s %3d %5d %4dx%-3d %6.1f %5.0f%% %7.1f%% %6.1f%% %6.1f%% %8.2f %8.2f", game_infos[trial.game].name,
           trial.set, rules.players, trial.cols, trial.rows, (double)tally.plays / rounds,
           100.0 * tally.with_pips / tally.plays, 100.0 * tally.relaid / tally.plays, 100.0 * tally.folded / rounds,
           100.0 * tally.listed / rounds, tally.total_ms / rounds, tally.worst_ms);
    printf(" %6.1f%%", 100.0 * tally.centred / rounds);
    if (rules.family == FAMILY_CHICKENFOOT)
        printf(" %6.1f%% %6.1f%%", 100.0 * tally.winding / tally.plays, 100.0 * tally.drawn / tally.plays);
    if (tally.listed > 0)
        printf(" %7.1f", 1 + (double)tally.before_list / tally.listed);
    putchar('\n');
}

int main(int argc, char **argv)
{
    static const struct trial trials[] = {
        {GAME_BLOCK, 6, 4, 0, 80, 12},          {GAME_FIVES, 6, 4, 0, 80, 12},
        {GAME_FIVES, 9, 4, 0, 80, 12},          {GAME_DRAW, 6, 2, 0, 40, 10},
        {GAME_FIVES, 6, 2, 0, 40, 10},          {GAME_DRAW, 6, 2, 0, 120, 30},
        {GAME_FIVES, 6, 2, 0, 120, 30},         {GAME_FIVES, 6, 2, 0, 160, 33},
        {GAME_PARTNERS, 6, 4, 0, 62, 11},       {GAME_PARTNERS, 6, 4, 0, 120, 30},
        {GAME_PARTNERS, 6, 4, 0, 160, 34},      {GAME_DRAW, 6, 2, 0, 160, 34},
        {GAME_TRAIN, 12, 4, 0, 130, 25},        {GAME_DRAW, 12, 4, 22, 40, 10},
        {GAME_DRAW, 12, 4, 22, 80, 12},         {GAME_DRAW, 12, 4, 22, 120, 30},
        {GAME_DRAW, 12, 4, 22, 160, 33},        {GAME_MUGGINS, 12, 2, 0, 80, 12},
        {GAME_FIVES, 12, 4, 22, 40, 10},        {GAME_FIVES, 12, 4, 22, 80, 12},
        {GAME_FIVES, 12, 4, 22, 120, 30},       {GAME_FIVES, 12, 4, 22, 160, 33},
        {GAME_DRAW, 18, 4, 47, 80, 12},         {GAME_FIVES, 18, 4, 47, 80, 12},
        {GAME_TRAIN, 12, 8, 0, 80, 11},         {GAME_CHICKENFOOT, 9, 4, 0, 40, 10},
        {GAME_CHICKENFOOT, 9, 4, 0, 120, 30},   {GAME_CHICKENFOOT, 9, 4, 0, 160, 33},
        {GAME_CHICKENFOOT, 12, 4, 22, 80, 12},  {GAME_CHICKENFOOT, 12, 4, 22, 160, 33},
        {GAME_CHICKENFOOT, 12, 4, 22, 240, 50},
    };
    int rounds = argc > 1 ? (int)strtonum(argv[1], 1, 1000000, NULL) : 100;
    if (rounds == 0) {
        fputs("usage: bench_layout [ROUNDS]\n", stderr);
        return 2;
    }
    printf("%d rounds of random play a row; pips, relaid, winding and drawn are shares of plays,\n"
           "folded, listed and centred of rounds; list at is the mean play that brings the list, where one does\n",
           rounds);
    puts("game         set seats   size    plays   pips   relaid  folded  listed  mean ms worst ms centred winding   "
         "drawn "
         "list at");
    for (int game = 0; game < GAME_COUNT; game++) {
        int set = game == GAME_CUBAN || game == GAME_CHICKENFOOT ? 9 : 6;
        if (game != GAME_TRAIN && game_infos[game].original)
            run_trial((struct trial){(enum game)game, set, 0, 0, 80, 12}, rounds);
    }
    for (size_t i = 0; i < COUNT_OF(trials); i++)
        run_trial(trials[i], rounds);
    return 0;
}
