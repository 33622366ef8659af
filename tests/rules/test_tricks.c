// One small position for each rule of 42 and Moon. The claims in each record are checked as it is read.
#include "base/memory.h"
#include "rules/trick_deals.h"
#include "support/suite.h"

#define TEXAS(header) DEAL_42("42", header)
#define PLAIN TEXAS("note plain")

START_TEST(each_seat_passes_or_beats_the_bid_once)
{
    script_accept(PLAIN
                  "1 bid 40; legal pass, bid 41, bid 42, bid 84; 2 bid 84; legal pass, bid 126; 3 pass; 4 bid 126;"
                  "legal trump 0, trump 1, trump 2, trump 3, trump 4, trump 5, trump 6, trump doubles, trump none; 4 "
                  "trump 2; 4 play 2-2");
    script_refuse(PLAIN "1 bid 29", "from 30 to 42, or 84");
    script_refuse(PLAIN "1 bid 35; 2 bid 35", "from 36 to 42, or 84");
    script_refuse(PLAIN "1 bid 126", "or 84");
    script_refuse(PLAIN "1 bid 84; 2 bid 168", "the only higher bid is 126");
    script_refuse(PLAIN "1 bid 50", "no bid of 50");
    script_refuse(PLAIN "1 play 6-6", "bid or pass");
    script_refuse(TEXAS("rule trumps numbers") FIRST_BIDS("30") "1 trump doubles", "do not allow");
}
END_TEST

START_TEST(four_passes_are_a_round_unless_the_last_is_forced)
{
    struct position passed = script_accept(
        PLAIN "1 pass; 2 pass; 3 pass; 4 pass; end passed; left 1 6-6 6-5 6-4 6-3 6-2 6-1 6-0; score 0 0 0 0");
    ck_assert_int_eq(passed.next_leader, 1);
    script_accept(TEXAS("rule rounds 1") "1 pass; 2 pass; 3 pass; 4 pass; winner 1 2 3 4");
    script_refuse(TEXAS("rule all-pass forced") "1 pass; 2 pass; 3 pass; 4 pass", "must bid");
    script_accept(TEXAS("rule all-pass forced") FIRST_BIDS("30") "1 trump 6");
}
END_TEST

START_TEST(a_trump_is_of_no_other_suit)
{
    // Under sixes, 6-5 is no five, so seat 1 may play anything. Under fours it is one.
    script_accept(PLAIN SECOND_BIDS("30") "2 trump 6; 2 play 5-5; 3 play 3-1; 4 play 0-0; 1 play 6-0; trick 1 11");
    script_accept(PLAIN SECOND_BIDS(
        "30") "2 trump 4; 2 play 5-5; 3 play 3-1; 4 play 0-0; legal play 6-5; 1 play 6-5; trick 2 11");
    script_accept(PLAIN SECOND_BIDS("30") "2 trump 4; 2 play 5-4; legal play 4-3, play 4-2, play 4-1, play 4-0; 3 play "
                                          "4-3; 4 play 0-0; 1 play 6-4; trick 1 11");
    script_refuse(PLAIN SECOND_BIDS("30") "2 trump 4; 2 play 5-4; 3 play 3-3", "trumps, 4s, were led");
    script_refuse(PLAIN LAST_BIDS("30") "4 trump 0; 4 play 2-1; 1 play 6-6",
                  "2s were led and must be followed, as with 6-2");
    script_refuse(PLAIN LAST_BIDS("30") "4 trump 4; 4 play 2-1; 1 play 6-2; 2 play 5-2; 3 play 4-2",
                  "4-2 is only a trump");
}
END_TEST

START_TEST(doubles_or_nothing_may_be_trumps)
{
    script_accept(PLAIN SECOND_BIDS("30") "2 trump doubles; 2 play 4-4; legal play 3-3; 3 play 3-3; legal play 2-2, "
                                          "play 1-1, play 0-0; 4 play 0-0; 1 play 6-6; trick 1 1");
    script_accept(PLAIN SECOND_BIDS("30") "2 trump doubles; 2 play 5-4; 3 play 3-1; 4 play 0-0; 1 play 6-5; trick 4 1");
    script_accept(PLAIN SECOND_BIDS("30") "2 trump none; 2 play 5-4; 3 play 3-3; 4 play 0-0; 1 play 6-5; trick 1 1");
}
END_TEST

// Seat 1 takes all the count in two tricks, and then five tricks more.
#define TWO_TRICKS \
    "1 trump 6; 1 play 6-6; 2 play 5-5; 3 play 3-2; 4 play 0-0; trick 1 16; 1 play 6-4; 2 play 5-0; 3 play 4-1; 4 " \
    "play 1-0; trick 1 21; "
#define FIVE_TRICKS \
    "1 play 6-5; 2 play 5-4; 3 play 4-3; 4 play 3-0; 1 play 6-3; 2 play 5-3; 3 play 4-2; 4 play 2-2;" \
    "1 play 6-2; 2 play 5-2; 3 play 4-0; 4 play 2-1; 1 play 6-1; 2 play 5-1; 3 play 3-3; 4 play 2-0;" \
    "1 play 6-0; 2 play 4-4; 3 play 3-1; 4 play 1-1; "
// The same two tricks, one at a time, when seat 2 has bid.
#define ONE_LOST "2 trump 6; 2 play 5-5; 3 play 3-2; 4 play 0-0; 1 play 6-6; trick 1 16; "
#define ONE_MORE "1 play 6-4; 2 play 5-0; 3 play 4-1; 4 play 1-0; "

START_TEST(marks_go_to_whoever_makes_or_sets_the_bid)
{
    assert_scores(script_accept(PLAIN FIRST_BIDS("37") TWO_TRICKS "end made 1; left 1 6-5 6-3 6-2 6-1 6-0"), 1, 0);
    ck_assert_int_eq(script_accept(PLAIN FIRST_BIDS("38") TWO_TRICKS).phase, PHASE_PLAYING);
    assert_scores(script_accept(PLAIN FIRST_BIDS("84") TWO_TRICKS FIVE_TRICKS "end made 1"), 2, 0);
    assert_scores(script_accept(PLAIN SECOND_BIDS("30") ONE_LOST "end set 2"), 1, 0);
    assert_scores(script_accept(PLAIN "1 bid 84; 2 bid 126; 3 pass; 4 pass; " ONE_LOST "end set 2"), 3, 0);
    assert_scores(script_accept(TEXAS("rule finish all") FIRST_BIDS("30") TWO_TRICKS FIVE_TRICKS "end made 1"), 1, 0);
    script_refuse(PLAIN FIRST_BIDS("30") TWO_TRICKS "end set 1", "made");
}
END_TEST

START_TEST(a_bid_is_set_by_more_than_its_slack)
{
#define ELEVEN_LOST(bid) PLAIN SECOND_BIDS(bid) "2 trump 6; 2 play 5-5; 3 play 3-1; 4 play 0-0; 1 play 6-0; trick 1 11"
    ck_assert_int_eq(script_accept(ELEVEN_LOST("31")).phase, PHASE_PLAYING);
    ck_assert_int_eq(script_accept(ELEVEN_LOST("32")).outcome.ending, ENDING_SET);
}
END_TEST

START_TEST(points_are_played_out)
{
#define POINTS TEXAS("rule scoring points")
    struct position made = script_accept(POINTS FIRST_BIDS("30") TWO_TRICKS FIVE_TRICKS "end made 1");
    assert_scores(made, 42, 0);
    ck_assert_int_eq(made.rules.target, 250);
    assert_scores(script_accept(POINTS SECOND_BIDS("31") ONE_LOST ONE_MORE FIVE_TRICKS "end set 2"), 42 + 31, 0);
    assert_scores(script_accept(POINTS SECOND_BIDS("84") ONE_LOST "end set 2"), 84, 0);
}
END_TEST

// Seat 4 has four doubles.
#define DOUBLES(header) \
    FOUR("42-family", header, "6-6 6-5 6-4 6-3 6-2 6-1 6-0", "5-5 5-4 5-3 5-2 5-1 5-0 4-4", \
         "4-3 4-2 4-1 4-0 3-0 3-2 3-1", "3-3 2-2 2-1 2-0 1-1 1-0 0-0") \
    "lead 1; "

START_TEST(a_plunge_or_a_splash_hands_the_lead_to_the_partner)
{
    script_accept(DOUBLES("note") "1 bid 42; 2 pass; 3 pass; legal pass, bid 84, bid 84 splash, bid 168 plunge");
    script_accept(
        DOUBLES("rule plunge 2") "1 bid 84; 2 pass; 3 pass; legal pass, bid 126, bid 126 splash, bid 126 plunge");
    assert_scores(script_accept(DOUBLES("note") LAST_BIDS("168 plunge") ONE_LOST "end set 4"), 4, 0);
    script_refuse(DOUBLES("note") LAST_BIDS("84 splash") "2 nello suit", "no plunge or splash");
    script_refuse(DOUBLES("note") "1 pass; 2 pass; 3 pass; 4 bid 126 plunge", "now a bid of 168");
    script_refuse(DEAL_42("42-family", "note") "1 pass; 2 pass; 3 pass; 4 plunge", "four doubles");
    script_refuse(PLAIN "1 pass; 2 pass; 3 pass; 4 splash", "no splash");
}
END_TEST

#define NELLO TEXAS("rule nello yes; rule nello-doubles choice") LAST_BIDS("42")

START_TEST(nello_is_three_handed_and_lost_by_taking_a_trick)
{
    script_accept(NELLO "4 nello suit; 4 play 1-1; legal play 6-6; 1 play 6-6; legal play 3-3; 3 play 3-3; trick 1 1");
    script_accept(NELLO "4 nello low; 4 play 1-1; 1 play 6-1; 3 play 3-1; trick 1 1");
    assert_scores(script_accept(NELLO "4 nello high; 4 play 1-1; 1 play 6-1; 3 play 3-1; trick 4 1; end set 4"), 1, 0);
    assert_scores(script_accept(NELLO
                                "4 nello high; 4 play 1-0; 1 play 6-1; 3 play 3-1; 1 play 6-6; 3 play 4-3; 4 play 3-0;"
                                "1 play 6-5; 3 play 4-2; 4 play 2-2; 1 play 6-4; 3 play 4-1; 4 play 2-1; trick 1 16;"
                                "1 play 6-3; 3 play 4-0; 4 play 2-0; 1 play 6-2; 3 play 3-3; 4 play 1-1;"
                                "1 play 6-0; 3 play 3-2; 4 play 0-0; end made 4; left 2 5-5 5-4 5-3 5-2 5-1 5-0 4-4"),
                  0, 1);
}
END_TEST

START_TEST(nello_needs_a_mark_and_the_rules_leave)
{
    script_refuse(NELLO "4 nello", "what the doubles are");
    script_refuse(PLAIN LAST_BIDS("42") "4 nello suit", "do not allow");
    script_refuse(TEXAS("rule nello yes") LAST_BIDS("42") "4 nello low", "do not allow");
    script_refuse(TEXAS("rule nello yes") LAST_BIDS("41") "4 nello suit", "42 or more");
    script_accept(TEXAS("rule nello forced") LAST_BIDS("42") "4 nello suit");
    script_refuse(TEXAS("rule nello forced") "1 bid 30; 2 pass; 3 pass; 4 bid 42; 4 nello suit",
                  "only for the last seat");
}
END_TEST

START_TEST(sevens_goes_to_the_earliest_of_the_nearest)
{
#define SEVENS TEXAS("rule sevens yes")
    script_accept(SEVENS FIRST_BIDS("42") "1 sevens; legal play 6-1; 1 play 6-1; 2 play 5-2; 3 play 4-3; legal play "
                                          "2-2; 4 play 2-2; trick 1 1; legal play 6-2, play 6-0");
    script_accept(
        SEVENS LAST_BIDS("42") "4 sevens; 4 play 2-2; 1 play 6-1; 2 play 5-2; 3 play 4-3; trick 1 1; end set 4");
    script_refuse(SEVENS FIRST_BIDS("42") "1 sevens; 1 play 6-2", "6-1 is nearer");
}
END_TEST

START_TEST(moons_bidder_draws_the_last_bone_and_discards)
{
    script_accept(
        DEAL_MOON("note") "legal pass, bid 4, bid 5, bid 6, bid 7, bid 21; 1 bid 21; legal pass; 2 pass; 3 pass; legal "
                          "draw; 1 draw 0-0;"
                          "legal discard 6-6, discard 6-5, discard 6-4, discard 6-3, discard 6-2, discard 6-1, discard "
                          "1-1, discard 0-0; 1 discard 1-1; 1 trump 6; 1 play 0-0; 2 play 5-5; 3 play 3-2; trick 1 1");
    script_refuse(DEAL_MOON("note") "1 bid 4; 2 pass; 3 pass; 1 draw; 1 trump 6", "first discard");
    script_refuse(DEAL_MOON("note") "1 bid 4; 2 pass; 3 pass; 1 draw; 1 discard 1-1; 1 trump 6; 1 play 1-1", "1-1");
    script_refuse("game moon; players 3; round 1; hand 1 6-0 6-5 6-4 6-3 6-2 6-1 1-1", "6-0");
}
END_TEST

// Seat 1 takes four tricks, and seat 2 three.
#define MOON_ROUND(header, bid) \
    DEAL_MOON(header) \
    "1 bid " bid "; 2 pass; 3 pass; 1 draw; 1 discard 0-0; 1 trump 2;" \
    "1 play 6-6; 2 play 5-5; 3 play 4-4; 1 play 6-5; 2 play 5-4; 3 play 4-3; 1 play 6-4; 2 play 5-3; 3 play 4-1;" \
    "1 play 6-3; 2 play 5-1; 3 play 3-3; 1 play 6-1; 2 play 2-1; 3 play 3-1; 2 play 2-2; 3 play 3-2; 1 play 6-2;" \
    "2 play 5-2; 3 play 4-2; 1 play 1-1; "

START_TEST(moon_scores_the_bid_and_a_point_a_trick)
{
    script_accept(MOON_ROUND("note", "4") "end made 1; score 4 3 0");
    script_accept(MOON_ROUND("note", "5") "end set 1; score -5 3 0");
    script_accept(MOON_ROUND("start 0 0 4", "21") "score -21 3 4; winner 3");
    script_accept(MOON_ROUND("start 17 20 0", "4") "score 21 23 0; winner 1");
    script_accept(MOON_ROUND("start 16 20 0", "4") "score 20 23 0; winner 2");
}
END_TEST

#define VIEW(game) "game " game "; players 4; you 1; round 1; hand 1 6-6 6-5 6-4 6-3 6-2 2-0 1-0; lead 1; "

START_TEST(a_view_trusts_a_seat_until_it_is_caught)
{
#define REVOKED VIEW("42") FIRST_BIDS("42") "1 trump 6; 1 play 6-6; 2 play 5-5; 3 play 6-1; 4 play 0-0; 1 play 6-5; "
    script_accept(REVOKED "2 play 5-4");
    script_refuse(REVOKED "2 play 6-0", "6-0");
    script_refuse(VIEW("42-family") "1 pass; 2 bid 168 plunge; 3 pass; 4 pass; 4 trump doubles; 4 play 5-5; 1 play "
                                    "6-6; 2 play 4-4; 3 play 3-3;"
                                    "end set 2; left 2 2-2 1-1 5-4 5-3 5-2 5-1",
                  "could not have bid");
}
END_TEST

START_TEST(a_view_has_only_its_own_discard)
{
#define EXCHANGE(first) "game moon; players 3; you 1; round 1; hand 1 6-6 6-5 6-4 6-3 6-2 6-1 1-1; lead 1; " first
    script_accept(EXCHANGE("1 pass; 2 bid 4; 3 pass; 2 draw ?; 2 discard ?; 2 trump 5; 2 play 0-0"));
    script_refuse(EXCHANGE("1 pass; 2 bid 4; 3 pass; 2 draw ?; 2 discard 5-5"), "?");
    script_refuse(EXCHANGE("1 bid 4; 2 pass; 3 pass; 1 draw 0-0; 1 discard ?"), "must be named");
    script_refuse(EXCHANGE("1 bid 4; 2 pass; 3 pass; 1 draw 0-0; 1 discard 0-0; 1 trump 6; 1 play 1-1; 2 play 0-0"),
                  "0-0");
}
END_TEST

START_TEST(calls_are_read_as_people_type_them)
{
    static const struct {
        const char *typed;
        uint8_t call;
    } bids[] = {{"bids 31", 31}, {"bid 1 mark", 42}, {"Bid 2 marks", 43}, {"splash", 43}, {"plunges", 45}},
      contracts[] = {{"trump blanks", 0},
                     {"trump sixes", 6},
                     {"fives are trumps", 5},
                     {"follow me", CONTRACT_NO_TRUMPS},
                     {"no trump", CONTRACT_NO_TRUMPS},
                     {"nello", CONTRACT_NELLO_SUIT}};
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(bids); i++, buffer_free(&text)) {
        buffer_printf(&text, DOUBLES("note") "1 pass; 2 pass; 3 pass; 4 %s", bids[i].typed);
        ck_assert_int_eq(script_accept(text.bytes).bidding.bid, bids[i].call);
    }
    for (size_t i = 0; i < COUNT_OF(contracts); i++, buffer_free(&text)) {
        buffer_printf(&text, DOUBLES("note") LAST_BIDS("42") "4 %s; 4 play 0-2", contracts[i].typed);
        ck_assert_int_eq(script_accept(text.bytes).bidding.contract, contracts[i].call);
    }
}
END_TEST

TEST_SUITE(a_view_has_only_its_own_discard, each_seat_passes_or_beats_the_bid_once,
           four_passes_are_a_round_unless_the_last_is_forced, a_trump_is_of_no_other_suit,
           doubles_or_nothing_may_be_trumps, marks_go_to_whoever_makes_or_sets_the_bid,
           a_bid_is_set_by_more_than_its_slack, points_are_played_out,
           a_plunge_or_a_splash_hands_the_lead_to_the_partner, nello_is_three_handed_and_lost_by_taking_a_trick,
           nello_needs_a_mark_and_the_rules_leave, sevens_goes_to_the_earliest_of_the_nearest,
           moons_bidder_draws_the_last_bone_and_discards, moon_scores_the_bid_and_a_point_a_trick,
           a_view_trusts_a_seat_until_it_is_caught, calls_are_read_as_people_type_them)
