#include "arena/population.h"
#include "support/suite.h"
#include "text/typed_rules.h"

#include <math.h>

static void set_terms(struct series_terms *terms, enum game game, uint8_t entrants)
{
    *terms = (struct series_terms){.deals = 1000, .shards = 1, .entrant_count = entrants};
    ck_assert(rules_resolve(&(struct rule_choice){.game = game}, &terms->rules, NULL));
    ck_assert(series_complete(terms, NULL));
}

static void assert_finite(struct rating rating)
{
    ck_assert(isfinite(rating.win_rate.value + rating.win_rate.error + rating.margin.value + rating.margin.error +
                       rating.elo.value + rating.elo.error));
}

START_TEST(a_game_is_scored_for_the_lone_side)
{
    struct position position = {.scores = {10, 30, 10, 40}};
    ck_assert(rules_resolve(&(struct rule_choice){.game = GAME_TRAIN}, &position.rules, NULL));
    struct game_result shared = game_result_of(&position, 0), lost = game_result_of(&position, 1);
    ck_assert_int_eq(shared.win, WHOLE_WIN / 2);
    ck_assert_int_eq(shared.margin, 20 + 0 + 30); // low scores win
    ck_assert_int_eq(lost.win, 0);
    ck_assert_int_eq(lost.margin, -20 - 20 + 10);

    position = (struct position){.scores = {5, 17, 5, 17}};
    ck_assert(rules_resolve(&(struct rule_choice){.game = GAME_PARTNERS}, &position.rules, NULL));
    ck_assert_int_eq(game_result_of(&position, 1).win, WHOLE_WIN);
    ck_assert_int_eq(game_result_of(&position, 1).margin, 12);
}
END_TEST

START_TEST(the_deal_is_the_sample)
{
    struct series_terms terms;
    set_terms(&terms, GAME_BLOCK, 2);
    // Both win half of their games. In one the seats' luck cancels within each deal, and in the other it does not.
    struct tally cancelled = {0}, streaky = {0};
    const struct game_result won = {20, WHOLE_WIN, FAULT_NONE}, lost = {-20, 0, FAULT_NONE};
    for (int deal = 0; deal < 400; deal++) {
        tally_add_deal(&cancelled, &terms, (struct game_result[]){won, lost});
        tally_add_deal(&streaky, &terms, (struct game_result[]){deal % 2 ? won : lost, deal % 2 ? won : lost});
    }
    struct rating tight = estimate_rate(&cancelled, &terms, 0), wide = estimate_rate(&streaky, &terms, 0);
    ck_assert_double_eq(tight.win_rate.value, 0.5);
    ck_assert_double_lt(tight.win_rate.error, 0.004);
    ck_assert_double_lt(tight.margin.error, 0.2);
    ck_assert_double_eq_tol(wide.win_rate.error, 1.966 * 0.5 / 20, 0.0002);
    ck_assert_double_eq_tol(wide.margin.error, 1.966 * 20 / 20, 0.01);
}
END_TEST

START_TEST(a_clean_sweep_is_finite_and_still_in_doubt)
{
    struct series_terms terms;
    set_terms(&terms, GAME_TRAIN, 2);
    struct tally tally = {0};
    const struct game_result won = {30, WHOLE_WIN, FAULT_NONE};
    assert_finite(estimate_rate(&tally, &terms, 0));
    for (int deals = 1; deals <= 300; deals++) {
        tally_add_deal(&tally, &terms, (struct game_result[]){won, won, won, won});
        struct rating winner = estimate_rate(&tally, &terms, 0), loser = estimate_rate(&tally, &terms, 1);
        assert_finite(winner);
        assert_finite(loser);
        ck_assert(winner.win_rate.value == 1 && loser.win_rate.value == 0 && winner.margin.value == 10);
        ck_assert(winner.elo.value > 0 && loser.elo.value < 0 && winner.elo.error > 200 && winner.margin.error > 0);
        ck_assert_double_gt(winner.elo.value + winner.elo.error, 1200);
        // The exact bound: any lower rate would sweep less than one time in twenty.
        ck_assert_double_ge(winner.win_rate.error, 0.98 * (1 - pow(0.05, 1.0 / deals)));
    }
}
END_TEST

START_TEST(a_forfeit_is_a_loss_and_is_left_out_of_the_margin)
{
    struct series_terms terms;
    set_terms(&terms, GAME_BLOCK, 2);
    struct tally tally = {0};
    tally_add_deal(&tally, &terms, (struct game_result[]){{0, 0, FAULT_CRASH}, {0, WHOLE_WIN, FAULT_FLOOD}});
    assert_finite(estimate_rate(&tally, &terms, 0));
    tally_add_deal(&tally, &terms, (struct game_result[]){{0, 0, FAULT_TIMEOUT}, {12, WHOLE_WIN, FAULT_NONE}});
    struct rating rating = estimate_rate(&tally, &terms, 0);
    ck_assert_double_eq(rating.win_rate.value, 0.5);
    ck_assert_double_eq(rating.margin.value, 12);
    ck_assert_double_eq(estimate_rate(&tally, &terms, 1).margin.value, -12);
    ck_assert_int_eq(tally_forfeits(&tally.entrants[0]), 2);
    ck_assert_int_eq(tally.entrants[1].forfeits[FAULT_FLOOD], 1);
}
END_TEST

START_TEST(elo_allows_for_the_number_of_sides)
{
    struct series_terms terms;
    set_terms(&terms, GAME_TRAIN, 2);
    struct tally tally = {0};
    const struct game_result won = {.win = WHOLE_WIN}, lost = {0};
    for (int deal = 0; deal < 10; deal++)
        tally_add_deal(&tally, &terms, (struct game_result[]){won, lost, won, lost});
    ck_assert_double_eq_tol(estimate_rate(&tally, &terms, 0).elo.value, 400 * log10(3), 1e-9);
    ck_assert_double_eq_tol(estimate_rate(&tally, &terms, 1).win_rate.value, 0.5 / 3, 1e-12);
    ck_assert_double_eq_tol(estimate_versus(&tally, &terms, 1, 0).value, 0.5 / 3, 1e-12);
}
END_TEST

START_TEST(huge_margins_do_not_overflow)
{
    struct series_terms terms;
    set_terms(&terms, GAME_BLOCK, 2);
    struct tally tally = {0};
    for (int deal = 0; deal < 1000; deal++) {
        struct game_result game = {.margin = deal % 2 ? 1000000000 : -1000000000};
        tally_add_deal(&tally, &terms, (struct game_result[]){game, game});
    }
    ck_assert_double_eq_tol(estimate_rate(&tally, &terms, 0).margin.error / 1e9, 1.962 / sqrt(1000), 1e-4);
}
END_TEST

START_TEST(intervals_hold_the_truth_19_times_in_20)
{
    struct population *population =
        population_play(GAME_FIVES, false, 5000, (const char *[]){"greedy", "random", NULL});
    struct coverage many = population_cover(population, 200, 2000), few = population_cover(population, 4, 2000);
    ck_assert_double_eq_tol(many.win_rate, 0.955, 0.02);
    ck_assert_double_eq_tol(many.margin, 0.955, 0.02);
    ck_assert_double_eq_tol(many.elo, 0.955, 0.02);
    ck_assert_double_ge(fmin(few.win_rate, fmin(few.margin, few.elo)), 0.94);

    struct sprt_trial trial = population_test(population, 50, 1000);
    ck_assert_double_eq_tol(trial.wrong, 0.04, 0.025);
    ck_assert_double_lt(trial.mean_deals, 200);
    population_free(population);
}
END_TEST

TEST_SUITE(a_game_is_scored_for_the_lone_side, the_deal_is_the_sample, a_clean_sweep_is_finite_and_still_in_doubt,
           a_forfeit_is_a_loss_and_is_left_out_of_the_margin, elo_allows_for_the_number_of_sides,
           huge_margins_do_not_overflow, intervals_hold_the_truth_19_times_in_20)
