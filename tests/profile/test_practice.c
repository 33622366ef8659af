// Ratings, the daily deal, puzzles and guided rounds, as plain mode shows them.
#include "ai/samples.h"
#include "profile/practice_log.h"
#include "support/run.h"
#include "support/suite.h"
#include "table/game_model.h"
#include "table/local/local.h"

#include <math.h>
#include <stdlib.h>

// The mean error of a rating after 300 matches, for someone who truly plays at 1400 against seats at their rating.
static double rating_bias(int rounds, size_t opponents, bool has_partner)
{
    struct rng rng = {7};
    double sum = 0;
    for (int person = 0; person < 100; person++) {
        struct personal_rating rating = {0};
        for (int i = 0; i < 300; i++) {
            int level = (int)lround(rating_now(&rating));
            struct rated_match match = {0, 0, rounds, has_partner ? level : 0, {level, level, level}, opponents};
            double odds = pow(10, (1400 - level) / 400.0 * sqrt(rounds / 9.0) / (1 + has_partner));
            match.score = rng_unit(&rng) < odds / (odds + (has_partner ? 1 : (double)opponents));
            rating_add(&rating, &match);
        }
        sum += rating_now(&rating) - 1400;
        free(rating.trend.values);
    }
    return sum / 100;
}

START_TEST(a_rating_settles_at_the_true_one_at_any_table)
{
    ck_assert_double_eq_tol(rating_bias(7, 1, false), 0, 20);
    ck_assert_double_eq_tol(rating_bias(1, 1, false), 0, 30);
    ck_assert_double_eq_tol(rating_bias(13, 3, false), 0, 20);
    ck_assert_double_eq_tol(rating_bias(7, 2, true), 0, 30);
}
END_TEST

#define RESULT(opponent, result, undo) \
    "{\"version\":1,\"time\":1798183534,\"game\":\"block\",\"seat\":1,\"opponents\":[\"" opponent \
    "\"],\"scores\":[0,8],\"result\":\"" result "\",\"undo\":" undo "}\n"

START_TEST(old_results_are_rated_unless_they_had_undo_a_person_or_a_bot)
{
    assert_contains(run_shell("bones rating").out, "No rating yet");
    write_file("results.jsonl", RESULT("greedy", "won", "false") RESULT("master", "won", "true")
                                    RESULT("Ann", "won", "false") RESULT("bot", "won", "false"));
    ck_assert_str_eq(run_shell("bones rating --json | jq -c '[.game, .ratings]'").out, "[\"block\",[1265]]\n");
    assert_contains(run_shell("bones rating block").out, "Rating after 1 match: 1265");
    assert_contains(run_shell("bones rating fives").out, "No rating yet");
    assert_status(run_shell("bones rating fivez"), 2);
}
END_TEST

START_TEST(the_adaptive_player_meets_the_rating_unless_it_is_given_one)
{
    write_file("results.jsonl", RESULT("greedy", "won", "false"));
    const char *save =
        run_shell("bones play block --players 3 --seat 2=adaptive --seat 3=adaptive:rating=990 --record -").out;
    assert_contains(save, "player 2 adaptive:rating=1265\nplayer 3 adaptive:rating=990\n");
    assert_contains(run_shell("yes '' | bones play fives --rounds 1 --seat 2=adaptive").out,
                    "Your rating in All Fives: ");
    assert_contains(read_file("results.jsonl"), "\"rounds\":1,\"ratings\":[1200]");
}
END_TEST

START_TEST(a_mistake_comes_back_until_it_is_solved_at_the_first_try)
{
    assert_contains(run_shell("bones puzzles").err, "no puzzle yet");
    assert_status(run_shell("mkdir finished"), 0);
    write_file("finished/damaged.bones", "bones 1\ngame chess\n");
    write_file("lost", "bones 1\n" SAMPLE_BLUNDER);
    assert_status(run_shell("sed '/^players/a player 2 steady' lost >finished/lost.bones"), 0);
    struct run run = run_shell("yes '4-1 b' | bones puzzles");
    assert_status(run, 0);
    assert_contains(run.out, "Puzzle 1 of 1.");
    assert_contains(run.out, "Try again.");
    assert_contains(run.out, "The best is \"play 6-4 a\".");
    assert_lacks(run.out, "1-1"); // of the other hand
    assert_contains(run_shell("printf '4-1 b\\n6-4 a\\n' | bones puzzles block").out, "Right!");
    assert_status(run_shell("bones puzzles fives"), 1);
    assert_contains(run_shell("bones rating --json").out, "\"puzzles\": 1");
    assert_contains(run_shell("echo '6-4 a' | bones puzzles").out, "Right!");
    assert_contains(run_shell("bones puzzles").err, "no puzzle yet");
    assert_contains(run_shell("bones rating").out, "Accuracy of your latest choices");
    ck_assert_str_eq(run_shell("grep -c choices grades.jsonl").out, "2\n");
}
END_TEST

// Plays a daily deal of Block by its default moves, up to so many, and returns the last that the table said.
static struct error play_daily(const char *date, int moves)
{
    struct home home;
    struct settings settings = {.speed = SPEED_INSTANT, .hints = true};
    struct game_model game;
    ck_assert(home_find(&home, NULL));
    struct link *link = local_start_daily(&(struct local_profile){&home, &settings}, GAME_BLOCK, date, NULL);
    game_model_open(&game, link, &settings);
    for (game_model_follow(&game); moves > 0 && game_model_stage(&game) != GAME_STAGE_MATCH_OVER;
         game_model_follow(&game)) {
        ck_assert(!link->scene.is_contest ||
                  (!scene_offers(&link->scene, REQUEST_UNDO) && !game_model_allows(&game, GAME_AID_HINT, NULL)));
        moves -= game.own_turn;
        if (game.own_turn)
            game_model_move(&game, game_model_default_move(&game));
        link->kind->pump(link);
    }
    struct error said = link->scene.caption.text[0] != '\0' ? link->scene.caption : link->scene.notice;
    game_model_close(&game);
    link->kind->close(link);
    return said;
}

START_TEST(the_daily_deal_follows_from_the_date_is_resumed_and_counts_once)
{
    struct error said = play_daily("2026-12-31", 2);
    assert_contains(said.text, "The deal of 2026-12-31");
    assert_contains(run_shell("cat saves/*").out, "hand 1 6-1 3-2 5-5 3-0 5-1 3-1 5-4");
    said = play_daily("2026-12-31", 100);
    assert_contains(said.text, ", master ");
    ck_assert_str_eq(run_shell("ls saves; ls finished | wc -l").out, "1\n");
    said = play_daily("2026-12-31", 100);
    assert_contains(said.text, "Only your first try counts.");
    said = play_daily("2027-01-01", 100);
    assert_contains(said.text, "2 days in a row.");
    said = play_daily("2027-01-03", 100);
    assert_lacks(said.text, "in a row");
    ck_assert_str_eq(run_shell("wc -l <daily.jsonl").out, "3\n");
    ck_assert_str_eq(run_shell("printf '\\n{}\\n' >>daily.jsonl; bones rating").err,
                     "daily.jsonl:5: this line cannot be read; 1 left out in all.\n");
}
END_TEST

START_TEST(each_guided_round_shows_what_is_special_in_its_game)
{
    const char *told = run_shell("{ echo lay; yes ''; } | bones learn train").out;
    assert_contains(told, "lay as long a chain as you can");
    assert_contains(told, "The Mexican train is open to all.");
    assert_contains(told, "A double must be covered");
    assert_contains(told, "A marker then opens your train");
    told = run_shell("yes '' | bones learn fives").out;
    assert_contains(told, "a multiple of five, so you score that");
    assert_contains(told, "A whole match goes to 150.");
    told = run_shell("{ echo 30; yes ''; } | bones learn 42").out;
    assert_contains(told, "Make the lowest bid.");
    assert_contains(told, "Your longest suit is best: 2s.");
    assert_contains(told, "Seven marks win a match.");
    assert_contains(run_shell("bones learn").out, "A domino, or bone");
    assert_contains(run_shell("bones learn moon").err, "draw, fives, train and 42");
}
END_TEST

TEST_SUITE(a_rating_settles_at_the_true_one_at_any_table, old_results_are_rated_unless_they_had_undo_a_person_or_a_bot,
           the_adaptive_player_meets_the_rating_unless_it_is_given_one,
           a_mistake_comes_back_until_it_is_solved_at_the_first_try,
           the_daily_deal_follows_from_the_date_is_resumed_and_counts_once,
           each_guided_round_shows_what_is_special_in_its_game)
