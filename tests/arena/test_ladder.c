// Elo among several players: in one run, in a gauntlet, and pooled from many.
#include "arena/elo_fit.h"
#include "arena/figures.h"
#include "base/memory.h"
#include "base/rng.h"
#include "support/suite.h"

#include <math.h>

#define MATCH "bones match --game draw --deals 2000 "
#define BOT "'exec:sh " SOURCE_DIR "/doc/examples/bot.sh' --move-time 60000 "

static double noise(struct rng *rng)
{
    return sqrt(-2 * log(1 - rng_unit(rng))) * cos(2 * M_PI * rng_unit(rng));
}

START_TEST(a_chain_adds_its_gaps_and_their_variances)
{
    const struct elo_gap gaps[] = {{1, 0, {100, 3}}, {1, 2, {-50, 4}}};
    struct estimate ratings[4];
    ck_assert_uint_eq(elo_fit(gaps, 2, 0, ratings, 4), 3);
    ck_assert_uint_eq(elo_fit(gaps, 2, 0, ratings, 3), 3);
    ck_assert(ratings[0].value == 0 && ratings[0].error == 0);
    ck_assert_double_eq_tol(ratings[2].value, 150, 1e-6);
    ck_assert_double_eq_tol(ratings[2].error, 5, 1e-6);
}
END_TEST

START_TEST(players_who_beat_each_other_in_a_circle_get_wide_intervals)
{
    const struct elo_gap gaps[] = {{0, 1, {100, 1}}, {1, 2, {100, 1}}, {2, 0, {100, 1}}};
    struct estimate ratings[3];
    elo_fit(gaps, 3, 0, ratings, 3);
    ck_assert(fabs(ratings[1].value) < 1e-6 && ratings[1].error > 100);
}
END_TEST

START_TEST(the_intervals_hold_the_truth)
{
    static const double truth[] = {0, 80, -120, 300};
    struct elo_gap gaps[] = {{.one = 0, 1}, {.one = 1, 2}, {.one = 2, 3}, {.one = 3, 1}, {.one = 0, 1}};
    struct rng rng = {1};
    int held = 0, runs = 4000;
    for (int run = 0; run < runs; run++) {
        struct estimate ratings[COUNT_OF(truth)];
        for (size_t i = 0; i < COUNT_OF(gaps); i++) {
            double spread = 5.0 * (double)(i + 1);
            gaps[i].lead =
                (struct estimate){truth[gaps[i].one] - truth[gaps[i].other] + spread * noise(&rng), 1.96 * spread};
        }
        elo_fit(gaps, COUNT_OF(gaps), 0, ratings, COUNT_OF(truth));
        held += fabs(ratings[3].value - truth[3]) <= ratings[3].error;
    }
    ck_assert_msg(held > 0.945 * runs && held < 0.98 * runs, "%d", held);
}
END_TEST

START_TEST(at_four_seats_the_table_has_one_gap_and_the_json_keeps_its_keys)
{
    const char *match = "bones match --game train --deals 30 --seed 1 steady greedy";
    struct run json = run_shell("%s --json", match), table = run_shell("%s", match);
    double elo = figure_of_player(json, 0, "elo");
    ck_assert_double_eq_tol(figure_of_player(json, 0, "rating"), elo, 1e-6);
    ck_assert_double_eq_tol(figure_of_player(json, 0, "rating_error"), figure_of_player(json, 0, "elo_error"), 1e-6);
    ck_assert(figure_of_player(json, 1, "elo") < 0 && figure_of_player(json, 1, "rating") == 0);
    assert_contains(table.out, say("%+.1f", elo).text);
    assert_lacks(table.out, say("%+.1f ", figure_of_player(json, 1, "elo")).text);
}
END_TEST

START_TEST(in_a_gauntlet_only_the_first_player_meets_the_others)
{
    struct run run = run_shell(MATCH "--seed 1 --json --gauntlet --out o steady greedy random");
    ck_assert_double_eq(figure_of_run(run, "games"), 2000 * 2 * 2);
    assert_contains(run.out, "}, null, null]");
    ck_assert_str_eq(run_shell("bones report --json o").out, run.out);
    assert_contains(run_shell(MATCH "--out o --resume steady greedy random").err, "gauntlet true, not null");
    run = run_shell("bones match --game block --players 3 --deals 5 --json --gauntlet steady greedy random");
    ck_assert_double_eq(figure_of_run(run, "games"), 5 * 2 * 3);
}
END_TEST

START_TEST(different_runs_pool_into_one_ladder)
{
    struct run first = run_shell(MATCH "--seed 1 --json --out a steady greedy");
    struct run second = run_shell(MATCH "--seed 2 --json --out b random steady");
    struct run pooled = run_shell("bones report --json b a");
    assert_contains(pooled.out, "\"players\": [{\"name\": \"steady\"");
    ck_assert_double_eq(figure_of_run(pooled, "games"), 8000);
    ck_assert_double_eq(figure_of_player(pooled, 1, "rating"), 0);
    ck_assert_double_eq_tol(figure_of_player(pooled, 2, "rating"),
                            figure_of_player(first, 0, "elo") + figure_of_player(second, 0, "elo"), 1e-6);
    run_shell("for i in 1 2; do " MATCH "--seed 3 --shard $i/2 --out s$i steady greedy; done");
    ck_assert_double_lt(figure_of_player(run_shell("cat s1 a s2 b | bones report --json -"), 0, "rating_error"),
                        figure_of_player(pooled, 0, "rating_error"));
}
END_TEST

START_TEST(runs_that_would_mislead_are_not_pooled)
{
    run_shell(MATCH "--seed 1 --out a steady greedy;" MATCH "--seed 1 --out again greedy random steady;" MATCH
                    "--seed 2 --out short --rule hand=5 steady random; bones match --game draw --deals 1 --out apart "
                    "random flat:playouts=1");
    static const char *const cases[][2] = {{"again", "on the same deals"},
                                           {"short", "another game: hand \"5\", not \"7\""},
                                           {"apart", "no run joins random to greedy"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_shell("bones report a %s", cases[i][0]);
        assert_status(run, 1);
        assert_contains(run.err, cases[i][1]);
        ck_assert_str_eq(run.out, "");
    }
}
END_TEST

START_TEST(a_bot_goes_by_its_own_name_in_tables_records_and_reports)
{
    struct run run = run_shell("bones match --game draw --deals 2 --seed 1 --out o --records r " BOT "greedy");
    assert_contains(run.out, " 1 First ");
    assert_contains(run.out, "First is exec:sh ");
    assert_contains(read_file("r"), "seat 2 First\n");
    ck_assert_str_eq(run_shell("bones report o").out, run.out);
    assert_contains(run_shell("bones report --json o").out, "bot.sh\", \"ready\": \"First\"");
    assert_contains(run_shell("bones match --game draw --deals 1 'exec:bones engine steady' steady").out,
                    " 1 steady (exec:bones engine steady)\n");
}
END_TEST

TEST_SUITE(a_chain_adds_its_gaps_and_their_variances, players_who_beat_each_other_in_a_circle_get_wide_intervals,
           the_intervals_hold_the_truth, at_four_seats_the_table_has_one_gap_and_the_json_keeps_its_keys,
           in_a_gauntlet_only_the_first_player_meets_the_others, different_runs_pool_into_one_ladder,
           runs_that_would_mislead_are_not_pooled, a_bot_goes_by_its_own_name_in_tables_records_and_reports)
