// One small position for each rule of Mexican Train and Chickenfoot, on a double-6 set.
#include "rules/script.h"
#include "support/suite.h"

#define GAME(game, rules, one, other, boneyard) \
    "game " game "; players 2; rule set 6; " rules "; round 1; hand 1 " one "; hand 2 " other "; boneyard " boneyard \
    "; lead 1; "
#define SINGLE(rules, one, other, boneyard) GAME("train", "rule opening single; " rules, one, other, boneyard)

START_TEST(an_opening_chain_ends_with_stop)
{
    script_accept(
        GAME("train", "rule hand 3", "6-5 5-5 1-0", "6-4 5-2 2-0",
             "rest") "legal play 6-5 1; 1 play 6-5 1; legal play 5-5 1, stop; 1 play 5-5 1; legal stop; 1 stop;"
                     "legal play 6-4 2; 2 play 6-4 2; 2 stop; legal draw");
    script_refuse(GAME("train", "rule hand 1", "6-5", "6-4", "rest") "1 play 6-5 m", "own train only");
}
END_TEST

START_TEST(going_out_in_the_opening_waits_for_the_others)
{
    struct position position =
        script_accept(GAME("train", "rule hand 2", "6-5 5-4", "6-4 3-2",
                           "rest") "1 play 6-5 1; 1 play 5-4 1; 2 play 6-4 2; 2 stop; end out 1");
    ck_assert_int_eq(position.scores[1], 5);
}
END_TEST

START_TEST(a_pass_marks_a_train_and_only_its_owner_clears_it)
{
#define MARKED SINGLE("rule hand 3", "1-0 2-0 4-3", "6-4 6-5 2-1", "3-0 rest") "1 draw; 1 pass;"
    script_accept(MARKED "legal play 6-4 1, play 6-5 1, play 6-4 2, play 6-5 2, play 6-4 m, play 6-5 m");
    ck_assert_int_eq(script_accept(MARKED "2 play 6-4 1").train.marked, 1);
    ck_assert_int_eq(script_accept(MARKED "2 play 6-4 1; 1 play 4-3 1").train.marked, 0);
    script_refuse(MARKED "2 play 6-4 2; 1 play 4-3 2", "train 2 is not marked");
}
END_TEST

#define DOUBLED(rule) \
    SINGLE("rule hand 4; " rule, "6-5 5-5 6-1 2-0", "6-4 5-2 4-3 1-0", "3-0 rest") \
    "1 play 6-5 1; 2 play 6-4 2; 1 play 5-5 1;"

START_TEST(a_double_must_be_covered)
{
    script_accept(DOUBLED("rule cover now") "legal draw; 1 draw 3-0; 1 pass; legal play 5-2 1");
    script_accept(DOUBLED("rule cover free") "legal play 6-1 m; 1 play 6-1 m; legal play 5-2 1");
    script_refuse(DOUBLED("rule cover now") "1 play 6-1 m", "double 5 on train 1 must be covered");
}
END_TEST

#define LAST_DOUBLE(rule) \
    SINGLE("rule hand 2; " rule, "6-5 5-5", "6-4 0-0", "5-1 rest") "1 play 6-5 1; 2 play 6-4 2; 1 play 5-5 1;"

START_TEST(going_out_on_a_double)
{
    script_accept(LAST_DOUBLE("rule last-double ends") "end out 1");
    script_accept(LAST_DOUBLE("rule last-double cover") "legal draw; 1 draw 5-1; 1 play 5-1 1; end out 1");
}
END_TEST

START_TEST(the_double_blank_costs_its_price_and_the_lowest_wins)
{
    ck_assert_int_eq(script_accept(LAST_DOUBLE("rule blank 0")).scores[1], 0);
    ck_assert_int_eq(script_accept(LAST_DOUBLE("rule blank 50; rule rounds 1") "winner 1").scores[1], 50);
}
END_TEST

START_TEST(each_round_takes_the_next_engine_and_leader)
{
    struct position position =
        script_accept(LAST_DOUBLE("rule blank 0") "round 2; hand 1 6-6 1-0; hand 2 5-4 2-0; boneyard rest; lead 2");
    ck_assert_int_eq(position.engine, 5);
    script_refuse(LAST_DOUBLE("rule blank 0") "round 2; hand 1 5-5 1-0", "5-5 is this round's engine");
}
END_TEST

#define ARMS(arms) \
    GAME("chickenfoot", "rule hand 6; rule arms " arms, "6-5 6-3 5-5 5-1 6-1 4-0", "6-4 6-2 5-2 5-0 6-0 3-1", "rest") \
    "legal play 6-5 a, play 6-3 a, play 6-1 a; 1 play 6-5 a; 2 play 6-4 b; 1 play 6-3 c; 2 play 6-2 d;"

START_TEST(the_engine_takes_its_arms_in_order)
{
    script_accept(ARMS("6") "legal play 6-1 e; 1 play 6-1 e; legal play 6-0 f");
    script_accept(ARMS("4") "legal play 5-5 a, play 5-1 a, play 4-0 b");
}
END_TEST

START_TEST(a_double_takes_three_toes)
{
    struct position position =
        script_accept(ARMS("4") "1 play 5-5 a; legal play 5-2 a, play 5-0 a; 2 play 5-2 a; legal play 5-1 e;"
                                "1 play 5-1 e; legal play 5-0 f; 2 play 5-0 f");
    ck_assert_int_eq(position.end_count, 6);
    ck_assert_int_eq(position.foot.owed, 0);
    script_refuse(ARMS("4") "1 play 5-5 a; 2 play 3-1 c", "needs 3 more bones");
}
END_TEST

START_TEST(a_dead_double_is_owed_nothing)
{
    // Six bones bear a 6 besides 6-6, and seat 1's chain ends on the last of them. The engine of round 2 is 5-5.
    struct position position =
        script_accept("game train; players 2; rule set 6; rule hand 10; round 2;"
                      "hand 1 5-6 6-4 4-3 3-6 6-2 2-1 1-6 6-6 1-1 2-2; hand 2 5-0 0-6 4-4 4-0 0-0 3-0 3-2 4-2 5-4 2-0; "
                      "boneyard rest; lead 1;"
                      "1 play 5-6; 1 play 6-4; 1 play 4-3; 1 play 3-6; 1 play 6-2; 1 play 2-1; 1 play 1-6; 1 stop;"
                      "2 play 5-0; 2 play 0-6; 2 stop; 1 play 6-6 1; legal play 5-4 m");
    ck_assert(position_is_dead(&position, 6));
    ck_assert_int_eq(position.turn, 1);
}
END_TEST

#define SHUFFLED(game, rules, one, other, boneyard) \
    TWO(game, "rule set 6; rule hand 2; " rules, one, other) "boneyard " boneyard "; "

START_TEST(a_dealt_engine_is_laid_by_its_holder)
{
#define HELD(game) SHUFFLED(game, "rule engine dealt", "6-5 1-0", "6-6 6-4", "rest")
    script_accept(HELD("train") "lead 2; legal play 6-6; 2 play 6-6; legal play 6-4 2");
    script_accept(HELD("chickenfoot") "lead 2; 2 play 6-6; legal play 6-5 a");
    script_refuse(HELD("train") "2 play 6-4 2", "6-6");
}
END_TEST

START_TEST(the_highest_double_dealt_is_the_engine)
{
    struct position position = script_accept(SHUFFLED("train", "rule engine highest", "3-3 3-1", "2-2 6-4",
                                                      "rest") "lead 1; legal play 3-3; 1 play 3-3; legal play 3-1 1");
    ck_assert_int_eq(position.engine, 3);
}
END_TEST

START_TEST(an_engine_that_nobody_holds_is_drawn_for)
{
#define SOUGHT(engine) \
    SHUFFLED("train", "rule draw until; rule engine " engine, "3-1 1-0", "2-1 5-4", "4-0 2-2 6-6 rest") \
    "lead 1; legal draw; 1 draw 4-0; 2 draw 2-2; "
    ck_assert_int_eq(script_accept(SOUGHT("dealt") "1 draw 6-6; legal play 6-6; 1 play 6-6; legal draw").train.marked,
                     0);
    script_accept(SOUGHT("highest") "legal play 2-2; 2 play 2-2; legal play 2-1 2");
}
END_TEST

START_TEST(a_view_is_told_which_hidden_draw_finds_the_engine)
{
#define SEEN_BY_FIRST \
    "game train; players 2; rule set 6; rule hand 10; rule engine dealt; you 1; round 1;" \
    "hand 1 6-5 6-4 6-3 6-2 6-1 6-0 5-5 5-4 5-3 5-2; hand 2 ? ? ? ? ? ? ? ? ? ?; boneyard ? ? ? ? ? ? ? ?; lead 2; "
    script_accept(SEEN_BY_FIRST "2 draw ?; legal draw");
    ck_assert_int_eq(script_accept(SEEN_BY_FIRST "note finds-engine; 2 draw ?").turn, 1);
    script_accept(SEEN_BY_FIRST "note finds-engine; 2 draw ?; 2 play 6-6");
    script_accept(SEEN_BY_FIRST "2 draw ?; 2 play 6-6");
}
END_TEST

START_TEST(engines_count_up_or_down_to_the_blank)
{
#define ENGINE_OF(rules, round) \
    script_accept("game train; players 2; rule set 6; rule hand 1; " rules "; round " round \
                  "; hand 1 6-5; hand 2 6-4; boneyard rest; lead 1") \
        .engine
    ck_assert_int_eq(ENGINE_OF("rule engines up", "1"), 0);
    ck_assert_int_eq(ENGINE_OF("rule engines up", "3"), 2);
    ck_assert_int_eq(ENGINE_OF("rule engines low; rule rounds 4", "1"), 3);
    ck_assert_int_eq(ENGINE_OF("rule engines low; rule rounds 4", "4"), 0);
    ck_assert_int_eq(ENGINE_OF("rule engines low; rule rounds 2; rule last-engine 2", "1"), 3);
}
END_TEST

START_TEST(a_match_that_is_cut_short_keeps_its_engines)
{
    struct rules rules = script_accept("game train; players 2; rule engines low; rule rounds 4").rules;
    rules_end_with(&rules, 1);
    ck_assert(rules.rounds == 1 && rules.last_engine == 3);
}
END_TEST

START_TEST(a_stuck_seat_may_draw_until_it_can_play)
{
#define STUCK(game) \
    GAME(game, "rule hand 1; rule draw until", "1-0", "6-4", "2-0 3-0 6-1 rest") \
    "1 draw; 1 draw; legal draw; 1 draw 6-1; "
    script_accept(STUCK("train") "legal play 6-1 1");
    script_accept(STUCK("chickenfoot") "legal play 6-1 a");
}
END_TEST

START_TEST(own_first_keeps_a_seat_to_its_train_until_it_has_begun)
{
#define OWN_FIRST SINGLE("rule hand 3; rule own-first yes", "6-5 6-1 2-0", "6-4 4-3 1-0", "rest")
    script_accept(OWN_FIRST
                  "legal play 6-5 1, play 6-1 1; 1 play 6-5 1; legal play 6-4 2; 2 play 6-4 2; legal play 6-1 m");
    script_refuse(OWN_FIRST "1 play 6-5 m", "own train");
}
END_TEST

START_TEST(any_play_may_clear_the_mark)
{
#define PLAYED_ELSEWHERE(unmark) \
    SINGLE("rule hand 2; rule unmark " unmark, "1-0 4-3", "6-4 2-1", "3-0 rest") \
    "1 draw; 1 pass; 2 play 6-4 m; 1 play 4-3 m"
    ck_assert_int_eq(script_accept(PLAYED_ELSEWHERE("own")).train.marked, 1);
    ck_assert_int_eq(script_accept(PLAYED_ELSEWHERE("any")).train.marked, 0);
}
END_TEST

TEST_SUITE(an_opening_chain_ends_with_stop, going_out_in_the_opening_waits_for_the_others,
           a_pass_marks_a_train_and_only_its_owner_clears_it, a_double_must_be_covered, going_out_on_a_double,
           the_double_blank_costs_its_price_and_the_lowest_wins, each_round_takes_the_next_engine_and_leader,
           the_engine_takes_its_arms_in_order, a_double_takes_three_toes, a_dead_double_is_owed_nothing,
           a_dealt_engine_is_laid_by_its_holder, the_highest_double_dealt_is_the_engine,
           an_engine_that_nobody_holds_is_drawn_for, a_view_is_told_which_hidden_draw_finds_the_engine,
           engines_count_up_or_down_to_the_blank, a_match_that_is_cut_short_keeps_its_engines,
           a_stuck_seat_may_draw_until_it_can_play, own_first_keeps_a_seat_to_its_train_until_it_has_begun,
           any_play_may_clear_the_mark)
