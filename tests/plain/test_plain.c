#include "base/memory.h"
#include "rules/trick_deals.h"
#include "support/run.h"
#include "support/suite.h"
#include "text/phrase.h"

// Resumes a small position with these lines typed.
static struct run type_into(const char *script, const char *typed)
{
    script_write("saved", script);
    write_file("typed", typed);
    struct run run = run_shell("bones resume saved --plain <typed");
    assert_status(run, 0);
    return run;
}

#define FIVES \
    "game fives; players 2; player 2 greedy; rule hand 3; rule rounds 1; round 1; hand 1 5-0 5-2 2-0; hand 2 5-5 6-4 " \
    "3-0; boneyard rest; 2 play 5-5"

START_TEST(every_game_plays_to_its_end_on_empty_lines)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *name = game_infos[game].name;
        struct run run = run_shell("yes '' | bones play %s --rounds 2 --seed 1 --record %s | tail -n 1; bones check %s",
                                   name, name, name);
        ck_assert_msg(strstr(run.out, " won the match") || strstr(run.out, " shared the win"), "%s", run.out);
        assert_contains(run.out, "1 finished");
    }
}
END_TEST

START_TEST(it_says_the_ends_the_hand_the_moves_and_the_arithmetic)
{
    const char *said = type_into(FIVES, "").out;
    assert_contains(said, "Otter led 5-5: 5+5 = 10, scores 10.\n");
    assert_contains(said, "Ends: a shows 5, b shows 5.");
    assert_contains(said, "Your hand: 5-2 5-0 2-0\n");
    assert_contains(said, "1) play 5-0 on a: 0+10 = 10, scores 10; 2) play 5-2 a;");
    assert_contains(said, "Your move [play 5-0 a]:");
}
END_TEST

#define DOMINICAN(third) \
    FOUR("dominican", "rule hand 2", "6-6 6-5", "1-0 2-1", third " 1-1", "3-0 3-1") "1 play 6-6; 2 pass"
#define LAST_BONE(game, last) \
    FOUR(game, "rule hand 2; rule first-lead lot", "6-0 " last, "6-5 2-1", "2-2 1-1", "4-4 3-3") \
    "1 play 6-0; 2 play 6-5 a; 3 pass; 4 pass"

START_TEST(a_bonus_is_announced_by_its_name_with_its_sum)
{
    static const char *const cases[][3] = {
        {DOMINICAN("0-0") "; 3 pass", "pass\n", "Pase corrido! Seat 1 and Seat 3: 0+25 = 25."},
        {DOMINICAN("6-4"), "6-4\n", "Salida! Seat 1 and Seat 3: 0+25 = 25."},
        {LAST_BONE("dominican", "5-0"), "5-0 a\n",
         "Capicúa! Seat 1 and Seat 3 scored 48: 0+3+6+14 = 23 pips, plus 25 for the capicúa."},
        {LAST_BONE("puerto-rican", "0-0"), "0-0\n",
         "Chuchazo! Seat 1 and Seat 3 scored 223: 0+3+6+14 = 23 pips, plus 100 for the chuchazo, "
         "plus 100 for the premio."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(type_into(cases[i][0], cases[i][1]).out, cases[i][2]);
}
END_TEST

START_TEST(a_number_alone_is_a_bid_or_a_suit_and_an_empty_line_passes)
{
#define SIXES DEAL_42("42", "player 2 greedy; player 3 greedy; player 4 greedy")
    const char *said = type_into(SIXES, "29\n34\n1\n").out;
    assert_contains(said, "Your move [pass]:");
    assert_contains(said, "Your hand: 6-1 (trumps); 6-6 6-5");
    assert_contains(read_file("saved"), "\n1 bid 34\n2 pass\n3 pass\n4 pass\n1 trump 1\n");
    type_into(SIXES, "\n");
    assert_contains(read_file("saved"), "\n1 pass\n");
}
END_TEST

START_TEST(a_discard_can_be_taken_back_and_made_again)
{
#define MOON DEAL_MOON("player 2 greedy; player 3 greedy") "1 bid 7; 2 pass; 3 pass; 1 draw"
    assert_contains(type_into(MOON, "discard 1-1\nundo\n").out, "Your hand: 6-6 6-5 6-4 6-3 6-2 6-1 1-1 0-0\n");
    assert_lacks(read_file("saved"), "discard");
    type_into(MOON, "discard 1-1\nundo\nredo\n");
    assert_contains(read_file("saved"), "\n1 discard 1-1\n");
}
END_TEST

START_TEST(an_award_shows_its_rounding)
{
    const char *said = type_into("game fives; players 2; rule hand 2; round 1; hand 1 6-6 6-0; hand 2 6-1 5-3; "
                                 "boneyard 4-1 rest; 1 play 6-6; 2 play 6-1 a",
                                 "6-0\n")
                           .out;
    assert_contains(said, "Seat 1 went out. Seat 1 scored 10: 8 pips round to 10.\n");
    assert_contains(said, "Seat 2 had 5-3 left: 8 pips.\n");
}
END_TEST

START_TEST(one_word_lays_a_train_and_one_draws_until_a_bone_fits)
{
    const char *said = type_into("game train; players 2; player 2 greedy; rule set 6; rule hand 5; round 1; "
                                 "hand 1 6-5 5-3 3-1 6-0 4-4; hand 2 6-4 4-2 2-1 2-0 1-0; boneyard rest; lead 1",
                                 "dig\nlay\n")
                           .out;
    assert_contains(said, "Your longest train is 6-5 5-3 3-1. Type lay to open with it.");
    assert_contains(said, "cannot draw while a bone fits");
    assert_contains(read_file("saved"), "\n1 play 6-5 1\n1 play 5-3 1\n1 play 3-1 1\n");
    said = type_into("game draw; players 2; player 2 greedy; rule hand 2; round 1; hand 1 1-0 2-0; hand 2 6-6 3-0; "
                     "boneyard 4-1 4-2 6-4 rest; 2 play 6-6",
                     "dig\n")
               .out;
    assert_contains(said, "Your hand: 6-4 4-2 4-1 2-0 1-0\n");
}
END_TEST

START_TEST(moves_are_typed_in_many_ways_and_a_wrong_one_says_why)
{
    for (const char *const *typed = (const char *const[]){"5-2 b\n", "PLAY [2|5] B\r\n", "5-2 on b", "4\n", NULL};
         *typed; typed++) {
        type_into(FIVES, *typed);
        assert_contains(read_file("saved"), "\n1 play 5-2 b\n");
    }
    const char *said = type_into(FIVES, "2-0\ndraw\n9\n\033[2J\n").out;
    assert_contains(said, "2-0 fits no open end: they show 5");
    assert_contains(said, "cannot draw while a bone fits");
    assert_contains(said, "from 1 to 4");
    assert_lacks(said, "\033");
    assert_lacks(read_file("saved"), "\n1 ");
}
END_TEST

START_TEST(undo_goes_back_to_the_last_choice_and_marks_the_result)
{
    type_into(FIVES, "5-0 a\n");
    const char *played = strstr(read_file("saved"), "\n1 play");
    type_into(FIVES, "5-0 a\nundo\n");
    assert_lacks(read_file("saved"), "\n1 play");
    assert_contains(read_file("saved"), "\nnote undo\n");
    type_into(FIVES, "5-0 a\nundo\nredo\n");
    assert_contains(read_file("saved"), played);
    struct run run =
        run_shell("yes '' | bones resume saved >/dev/null; bones resume saved >/dev/null; bones stats --json");
    assert_contains(run.out, "\"matches\": 1,");
    assert_contains(run.out, "\"with_undo\": 1");
}
END_TEST

START_TEST(the_coach_and_the_tracker_answer_unless_switched_off)
{
    const char *said = type_into(FIVES, "hint\nunseen\n").out;
    assert_contains(said, "% to win");
    assert_contains(said, "Unseen: 6-6 6-5 6-4");
    run_shell("printf 'hints = no\\ntracker = no\\n' >config");
    said = type_into(FIVES, "hint\nunseen\n").out;
    assert_lacks(said, "% to win");
    assert_lacks(said, "Unseen:");
}
END_TEST

START_TEST(a_bot_that_fails_is_replaced)
{
    struct run run = run_shell("yes '' | bones play --rounds 1 --seed 1 --seat 2=exec:false");
    assert_status(run, 0);
    assert_contains(run.out, "forfeits, and a steady computer takes over");
}
END_TEST

START_TEST(wrong_usage_is_told_apart)
{
    for (const char *const *words =
             (const char *const[]){"play --seat 2=oracle", "play --seat 3=steady", "play --speed warp",
                                   "play --rule hand=99", "play --playrs 3", "paly", NULL};
         *words; words++) {
        struct run run = run_shell("bones %s", *words);
        assert_status(run, 2);
        ck_assert_str_eq(run.out, "");
    }
}
END_TEST

START_TEST(a_number_that_could_be_a_bone_is_asked_about)
{
    static const char *const lead =
        "game block; players 2; rule hand 11; rule first-lead lot; player 2 greedy; round 1; "
        "hand 1 1-0 6-6 6-5 6-4 6-3 6-2 6-1 6-0 5-5 5-4 5-3; hand 2 5-2 5-1 5-0 4-4 4-3 4-2 4-1 4-0 3-3 3-2 3-1; "
        "boneyard rest; lead 1";
    const char *said = type_into(lead, "10\n").out;
    assert_contains(said, "which do you mean? Type 1-0 for that bone, or \"10)\" for move 10");
    assert_lacks(said, "You led");
    assert_contains(type_into(lead, "10)\n").out, "You led 6-5");
    assert_contains(type_into(lead, "11\n").out, "You led 6-6");
    assert_contains(type_into(lead, "63\n").out, "You led 6-3");
    assert_contains(type_into(lead, "1 plays double six # at last\n").out, "You led 6-6");
    assert_lacks(type_into(lead, "# hm\n2 plays 6-6\n()\n").out, "You led");
}
END_TEST

START_TEST(a_rounds_points_are_told_as_a_person_would)
{
    static const char *const endings[][3] = {
        {"draw", "6-3", "You scored 9 for what Otter had left."},
        {"draw", "0-0", "You went out. Only 0-0 was left, and that scores nothing."},
        {"draw", "1-0", "Otter had 1-0 left: 1 pip."},
        {"draw; rule award one", "6-3", "You scored 1 for the round."},
    };
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct phrase script =
            say("game %s; players 2; player 2 greedy; rule hand 2; rule first-lead lot; rule rounds 1; round 1; "
                "hand 1 6-5 4-3; hand 2 5-4 %s; boneyard rest; 1 play 6-5; 2 play 5-4 b",
                endings[i][0], endings[i][1]);
        assert_contains(type_into(script.text, "\n").out, endings[i][2]);
    }
}
END_TEST

START_TEST(a_games_name_needs_no_quotes)
{
    assert_contains(run_shell("bones play mexican train --seed 1").out, "Mexican Train, round 1");
    assert_contains(run_shell("bones play --seed 1 all fives").out, "All Fives, round 1");
    assert_contains(run_shell("bones rules fives and threes").out, "exact=yes");
    assert_contains(run_shell("bones match --game fives and threes greedy random --deals 2 --json").out,
                    "fives-threes");
    assert_contains(run_shell("bones play mexican tram").err, "did you mean mexican-train?");
}
END_TEST

TEST_SUITE(a_bonus_is_announced_by_its_name_with_its_sum, a_number_alone_is_a_bid_or_a_suit_and_an_empty_line_passes,
           a_discard_can_be_taken_back_and_made_again, a_number_that_could_be_a_bone_is_asked_about,
           a_rounds_points_are_told_as_a_person_would, a_games_name_needs_no_quotes,
           every_game_plays_to_its_end_on_empty_lines, it_says_the_ends_the_hand_the_moves_and_the_arithmetic,
           an_award_shows_its_rounding, one_word_lays_a_train_and_one_draws_until_a_bone_fits,
           moves_are_typed_in_many_ways_and_a_wrong_one_says_why,
           undo_goes_back_to_the_last_choice_and_marks_the_result, the_coach_and_the_tracker_answer_unless_switched_off,
           a_bot_that_fails_is_replaced, wrong_usage_is_told_apart)
