// One small position for each rule of the Latin and Caribbean tables.
#include "rules/script.h"
#include "support/suite.h"

#include <sys/param.h>

// Seat 1 blocks with 7 pips. Seat 2 has 4, but its side is the heavier by 23 to 9.
#define BLOCKED(rule) \
    FOUR("dominican", "rule hand 2; " rule, "6-6 4-3", "1-0 2-1", "0-0 1-1", "5-5 5-4") "1 play 6-6; end blocked"

START_TEST(the_blocker_and_the_next_seat_compare_hands)
{
    struct position position = script_accept(BLOCKED("rule blocked next"));
    assert_scores(position, 0, 32);
    ck_assert_int_eq(position.next_leader, 1);
    assert_scores(script_accept(BLOCKED("rule blocked side")), 32, 0);
}
END_TEST

// Seat 1 leads and seat 2 blocks. Seats 2 and 3 are left with 5 pips.
#define TIED(tie, kept) \
    THREE("block", "rule hand 2; rule award one; rule tie " tie, "6-6 " kept, "6-5 4-1", "2-0 3-0") \
    "1 play 6-6; 2 play 6-5 a; end blocked; "

START_TEST(each_way_of_settling_a_tie)
{
    script_accept(TIED("none", "3-2") "score 0 0 0");
    script_accept(TIED("leader", "3-2") "score 1 0 0");
    script_accept(TIED("leader", "4-4") "score 0 1 0");
    script_accept(TIED("blocker", "3-2") "score 0 1 0");
    script_accept(TIED("other", "3-2") "score 0 0 1");
    script_accept(TIED("carry", "3-2") "score 0 0 0; round 2; hand 1 6-6 0-0; hand 2 5-5 4-4; hand 3 3-3 2-2; boneyard "
                                       "rest; 1 play 6-6; score 2 0 0");
}
END_TEST

// Only seat 1 has a six, unless seat 3 is given one.
#define SIXES(header, third) \
    FOUR("dominican", "rule hand 2; " header, "6-6 6-5", "1-0 2-1", third " 1-1", "3-0 3-1") "1 play 6-6; 2 pass; "

START_TEST(a_pase_corrido_needs_every_other_seat_to_pass)
{
    script_accept(SIXES("note", "0-0") "3 pass; score 0 0 0 0; 4 pass; score 25 0 25 0; 1 play 6-5 a; score 38 0 38 0");
    script_accept(SIXES("start 174 0 174 0", "0-0") "3 pass; 4 pass; score 199 0 199 0");
    script_accept(SIXES("start 175 0 175 0", "0-0") "3 pass; 4 pass; score 175 0 175 0");
}
END_TEST

START_TEST(a_salida_is_scored_when_the_partner_plays)
{
    script_accept(SIXES("note", "6-0") "score 0 0 0 0; 3 play 6-0 a; score 25 0 25 0");
    script_accept(SIXES("rule lead-bonus 0", "6-0") "3 play 6-0 a; score 0 0 0 0");
    script_accept(SIXES("start 175 0 175 0", "6-0") "3 play 6-0 a; score 175 0 175 0");
}
END_TEST

START_TEST(a_capicua_may_have_equal_ends)
{
    script_accept(
        SIXES("rule capicu-ends any; rule pass-bonus 0", "0-0") "3 pass; 4 pass; 1 play 6-5 a; score 38 0 38 0");
    script_accept(
        SIXES("rule capicu-ends differ; rule pass-bonus 0", "0-0") "3 pass; 4 pass; 1 play 6-5 a; score 13 0 13 0");
}
END_TEST

// The ends are 5 and 0 when seat 1 goes out, and seat 2 is left with 3 pips.
#define OUT_IN(round, rule, last) \
    "game block; players 2; rule hand 2; rule first-lead lot; " rule "; round " round "; hand 1 6-0 " last \
    "; hand 2 6-5 2-1; boneyard rest; 1 play 6-0; 2 play 6-5 a; 1 play " last " b"
#define OUT(rule, last) OUT_IN("1", rule, last)

START_TEST(a_chuchazo_and_a_premio_are_added_and_may_win)
{
    assert_scores(script_accept(OUT("rule chuchazo 100", "0-0") "; winner 1"), 103, 0);
    assert_scores(script_accept(OUT("rule chuchazo 100", "0-4")), 3, 0);
    assert_scores(script_accept(OUT_IN("1", "rule premios yes", "0-4")), 103, 0);
    assert_scores(script_accept(OUT_IN("2", "rule premios yes", "0-4")), 78, 0);
    assert_scores(script_accept(OUT_IN("4", "rule premios yes", "0-4")), 28, 0);
    assert_scores(script_accept(OUT_IN("5", "rule premios yes", "0-4")), 3, 0);
    assert_scores(script_accept(BLOCKED("rule premios yes")), 0, 32);
}
END_TEST

START_TEST(a_batida_goes_by_the_last_bone)
{
    assert_scores(script_accept(OUT("rule award batida", "0-4")), 1, 0);
    assert_scores(script_accept(OUT("rule award batida", "0-0")), 2, 0);
    assert_scores(script_accept(OUT("rule award batida", "0-5")), 3, 0);
    assert_scores(
        script_accept(TWO("block", "rule hand 3; rule first-lead lot; rule award batida", "6-0 5-0 0-0",
                          "6-5 3-2 2-1") "boneyard rest; 1 play 6-0; 2 play 6-5 a; 1 play 5-0 a; 2 pass; 1 play 0-0 a"),
        4, 0);
    assert_scores(script_accept(BLOCKED("rule award batida")), 0, 1);
}
END_TEST

START_TEST(a_winner_may_pass_the_lead_to_its_partner)
{
#define SECOND_ROUND \
    FOUR("six-love", "rule hand 1", "6-6", "1-0", "2-0", "3-0") \
    "1 play 6-6; round 2; hand 1 5-4; hand 2 6-6; hand 3 2-1; hand 4 0-0; boneyard rest; lead 1; "
    script_accept(SECOND_ROUND "legal play 5-4, pass; 1 pass; legal play 2-1; 3 play 2-1; score 2 0 2 0");
    script_refuse(SECOND_ROUND "1 pass; 3 pass", "must open with a bone");
}
END_TEST

START_TEST(five_doubles_are_dealt_again)
{
    script_refuse("game brazilian; players 4; round 1; hand 1 6-6 5-5 4-4 3-3 2-2 1-0", "doubles");
    for (int redeal = 0; redeal < 2; redeal++) {
        struct position position = script_accept(redeal ? "game block; players 2; rule hand 10; rule redeal yes"
                                                        : "game block; players 2; rule hand 10");
        unsigned most = 0;
        for (uint64_t seed = 0; seed < 300; seed++) {
            struct referee referee = {.position = position};
            struct deal deal;
            deal_from_seed(&deal, &position, seed);
            referee_deal(&referee, &deal);
            for (int seat = 0; seat < 2; seat++)
                most = MAX(most, (unsigned)set_count(set_and(referee.hands[seat], bone_doubles)));
        }
        ck_assert(redeal ? most == 4 : most > 4);
    }
}
END_TEST

START_TEST(three_cutthroats_play_without_the_double_blank)
{
    script_refuse("game cutthroat; players 3; rule hand 1; round 1; hand 1 0-0", "0-0");
    script_accept(TWO("cutthroat", "rule hand 1", "0-0", "1-0") "boneyard rest; 1 play 0-0; score 1 0");
}
END_TEST

START_TEST(love_is_broken_once_every_side_has_won)
{
#define LOVE(start) THREE("cutthroat", "rule hand 1; rule love yes; start " start, "6-6", "1-0", "2-0") "1 play 6-6; "
    script_accept(LOVE("0 2 0") "score 1 2 0");
    ck_assert_int_eq(script_accept(LOVE("0 2 1") "score 0 0 0").next_lead, LEAD_HIGHEST);
}
END_TEST

START_TEST(all_threes_counts_in_threes)
{
    script_accept(
        TWO("threes", "rule hand 2", "6-6 6-0",
            "6-3 4-3") "boneyard rest; 1 play 6-6; score 12 0; 2 play 6-3 a; score 12 15; 1 play 6-0 b; score 21 15");
}
END_TEST

TEST_SUITE(the_blocker_and_the_next_seat_compare_hands, each_way_of_settling_a_tie,
           a_pase_corrido_needs_every_other_seat_to_pass, a_salida_is_scored_when_the_partner_plays,
           a_capicua_may_have_equal_ends, a_chuchazo_and_a_premio_are_added_and_may_win, a_batida_goes_by_the_last_bone,
           a_winner_may_pass_the_lead_to_its_partner, five_doubles_are_dealt_again,
           three_cutthroats_play_without_the_double_blank, love_is_broken_once_every_side_has_won,
           all_threes_counts_in_threes)
