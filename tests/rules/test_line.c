// One small position for each rule of the line games. The claims in each record are checked as it is read.
#include "rules/script.h"
#include "support/suite.h"

START_TEST(the_highest_double_or_heaviest_bone_leads)
{
    script_accept(TWO("block", "rule hand 2", "6-5 1-0", "0-0 6-4") "boneyard rest; lead 2; legal play 0-0");
    script_accept(TWO("block", "rule hand 2", "5-4 1-0", "6-3 2-0") "boneyard rest; lead 2; legal play 6-3");
    script_refuse(TWO("block", "rule hand 2", "6-5 1-0", "0-0 6-4") "boneyard rest; 2 play 6-4", "that is 0-0");
}
END_TEST

START_TEST(a_lot_falls_to_the_seat_that_moves_first)
{
    struct position position = script_accept(TWO("block", "rule hand 2; rule first-lead lot", "6-6 1-0",
                                                 "2-1 6-4") "boneyard rest; legal play 2-1, play 6-4; 2 play 1-2");
    ck_assert_int_eq(position.leader, 1);
    ck_assert_int_eq(position.shows[0], 1);
    ck_assert_int_eq(position.shows[1], 2);
}
END_TEST

#define STUCK(rule) TWO("block", "rule hand 2; " rule, "6-6 6-1", "2-1 3-0") "boneyard 5-4 6-2 rest; 1 play 6-6; "

START_TEST(each_way_of_drawing)
{
    script_accept(STUCK("rule draw none") "legal pass");
    script_accept(STUCK("rule draw one") "legal draw; 2 draw 5-4; legal pass");
    script_accept(STUCK("rule draw until") "2 draw; legal draw; 2 draw 6-2; legal play 6-2 a, play 6-2 b");
    script_accept(STUCK("rule draw free") "2 draw; 2 draw; legal play 6-2 a, play 6-2 b, draw");
    script_accept(STUCK("rule draw until; rule reserve 23") "2 draw; legal pass");
    script_refuse(TWO("draw", "rule hand 1; rule draw free", "6-6", "2-1") "boneyard rest; 1 draw", "open with a bone");
}
END_TEST

// Seat 1 is left with 1 pip and seat 2 with 13.
#define BLOCKED(rules) \
    TWO("block", "rule hand 2; " rules, "6-6 1-0", "5-4 3-1") "boneyard rest; 1 play 6-6; end blocked"

START_TEST(each_award)
{
    assert_scores(script_accept(BLOCKED("rule award net")), 12, 0);
    assert_scores(script_accept(BLOCKED("rule award opponents")), 13, 0);
    assert_scores(script_accept(BLOCKED("rule award all")), 14, 0);
    assert_scores(script_accept(BLOCKED("rule award one")), 1, 0);
    assert_scores(script_accept(BLOCKED("rule award out")), 0, 0);
    assert_scores(script_accept(BLOCKED("rule award opponents; rule ends fives")), 15, 0);
    assert_scores(script_accept(BLOCKED("rule award opponents; rule ends threes")), 12 + 12, 0);
}
END_TEST

START_TEST(a_tied_block_scores_nothing)
{
    struct position position =
        script_accept(TWO("block", "rule hand 2", "6-6 5-1", "2-1 3-0") "boneyard rest; 1 play 6-6");
    assert_scores(position, 0, 0);
    ck_assert_int_eq(position.next_lead, LEAD_HIGHEST);
}
END_TEST

// Hands of 0, 4, 19 and 7 pips: seat 1 is the lightest, but its side is the heavier.
#define TEAMS_BLOCKED(rule) \
    FOUR("partners", "rule hand 2; " rule, "6-6 0-0", "1-0 2-1", "5-5 5-4", "3-0 3-1") "1 play 6-6"

START_TEST(a_block_goes_to_the_side_or_to_the_player)
{
    assert_scores(script_accept(TEAMS_BLOCKED("rule blocked side")), 0, 19);
    assert_scores(script_accept(TEAMS_BLOCKED("rule blocked player")), 4 + 7, 0);
}
END_TEST

START_TEST(each_next_lead)
{
    ck_assert_int_eq(script_accept(BLOCKED("rule next-lead winner")).next_leader, 0);
    ck_assert_int_eq(script_accept(BLOCKED("rule next-lead rotate")).next_leader, 1);
    ck_assert_int_eq(script_accept(BLOCKED("rule next-lead highest")).next_lead, LEAD_HIGHEST);
}
END_TEST

START_TEST(with_out_both_a_seat_that_is_out_is_skipped)
{
    struct position position = script_accept(FOUR("partners", "rule hand 1; rule out both", "6-6", "1-0", "6-5",
                                                  "2-0") "1 play 6-6; 2 pass; 3 play 6-5 a; end out 3");
    assert_scores(position, 3, 0);
    ck_assert_int_eq(position.scores[2], 3);
}
END_TEST

START_TEST(the_spinner_opens_when_both_sides_are_laid)
{
    script_accept(
        TWO("fives", "rule hand 3", "5-5 5-2 1-1",
            "5-0 5-3 6-4") "boneyard rest; 1 play 5-5; score 10 0;"
                           "2 play 5-0 a; score 10 10; legal play 5-2 b; 1 play 5-2 b; legal play 5-3 c, play 5-3 d;"
                           "2 play 5-3 c; score 10 15");
    script_refuse(TWO("fives", "rule hand 2", "5-5 5-2", "5-0 5-3") "boneyard rest; 1 play 5-5; 2 play 5-0 c",
                  "both sides");
    script_refuse(TWO("muggins", "rule hand 2", "5-5 5-2", "5-0 5-3") "boneyard rest; 1 play 5-5; 2 play 5-0 c",
                  "no end \"c\"");
}
END_TEST

START_TEST(fives_and_threes_scores_eight_for_fifteen)
{
    assert_scores(script_accept(TWO("fives-threes", "rule hand 2", "6-6 3-1",
                                    "6-3 2-0") "boneyard rest; 1 play 6-6; 2 play 6-3 a"),
                  4, 8);
}
END_TEST

START_TEST(bergen_scores_headers)
{
    script_accept(
        TWO("bergen", "rule hand 3", "6-6 6-2 1-0",
            "6-3 3-2 5-4") "boneyard 2-2 rest; 1 play 6-6; score 2 0;"
                           "2 play 6-3 a; 1 play 6-2 b; 2 play 3-2 a; score 2 2; 1 draw; 1 play 2-2 a; score 5 2");
}
END_TEST

START_TEST(a_count_that_reaches_the_target_ends_the_match)
{
    struct position position = script_accept(
        TWO("muggins", "rule hand 1; start 140 0", "5-5", "6-4") "boneyard rest; 1 play 5-5; end target; winner 1");
    assert_scores(position, 150, 0);
}
END_TEST

START_TEST(an_exact_target_voids_what_would_pass_it)
{
    assert_scores(
        script_accept(TWO("fives-threes", "rule hand 2; start 58 0", "6-6 6-1", "6-4 2-0") "boneyard rest; 1 play 6-6"),
        58, 0);
    assert_scores(script_accept(TWO("fives-threes", "rule hand 1; start 57 0", "6-6",
                                    "6-4") "boneyard rest; 1 play 6-6; end out 1"),
                  57, 0);
    assert_scores(script_accept(TWO("fives-threes", "rule hand 1; start 56 0", "6-6",
                                    "6-4") "boneyard rest; 1 play 6-6; winner 1"),
                  61, 0);
}
END_TEST

START_TEST(a_capicu_fits_both_ends)
{
#define CAPICU(last) \
    TWO("block", "rule hand 3; rule capicu 25", "6-6 2-4 " last, "6-2 4-3 1-0") \
    "boneyard rest; 1 play 6-6; 2 play 6-2 a; 1 play 2-4 a; 2 play 4-3 a; 1 play " last " b"
    assert_scores(script_accept(CAPICU("6-3")), 1 + 25, 0);
    assert_scores(script_accept(CAPICU("6-5")), 1, 0);
}
END_TEST

START_TEST(six_love_starts_again)
{
    assert_scores(script_accept(BLOCKED("rule award one; rule love yes; start 0 3")), 0, 0);
    assert_scores(script_accept(BLOCKED("rule award one; rule love yes; start 3 0")), 4, 0);
}
END_TEST

START_TEST(matador_adds_up_to_seven)
{
    script_accept(TWO("matador", "rule hand 3", "4-4 1-0 2-0",
                      "3-1 5-2 4-1") "boneyard rest; 1 play 4-4;"
                                     "legal play 3-1 a, play 3-1 b, play 5-2 a, play 2-5 a, play 5-2 b, play 2-5 b");
    script_refuse(TWO("matador", "rule hand 2", "4-4 1-0", "3-1 4-1") "boneyard rest; 1 play 4-4; 2 play 4-1 a",
                  "add up to 7");
}
END_TEST

START_TEST(a_round_limit_ends_the_match_and_may_share_it)
{
    struct position position = script_accept(BLOCKED("rule rounds 1; start 0 12") "; winner 1 2");
    ck_assert_int_eq(position.phase, PHASE_OVER);
}
END_TEST

TEST_SUITE(the_highest_double_or_heaviest_bone_leads, a_lot_falls_to_the_seat_that_moves_first, each_way_of_drawing,
           each_award, a_tied_block_scores_nothing, a_block_goes_to_the_side_or_to_the_player, each_next_lead,
           with_out_both_a_seat_that_is_out_is_skipped, the_spinner_opens_when_both_sides_are_laid,
           fives_and_threes_scores_eight_for_fifteen, bergen_scores_headers,
           a_count_that_reaches_the_target_ends_the_match, an_exact_target_voids_what_would_pass_it,
           a_capicu_fits_both_ends, six_love_starts_again, matador_adds_up_to_seven,
           a_round_limit_ends_the_match_and_may_share_it)
