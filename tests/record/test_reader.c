#include "base/memory.h"
#include "rules/script.h"
#include "support/run.h"
#include "support/suite.h"

#define DEAL \
    "game fives; players 2; rule hand 2; rule rounds 1; round 1; hand 1 5-5 5-0; hand 2 6-4 3-2; boneyard 5-3 rest; "
#define MOVES "1 play 5-5; 2 draw 5-3; 2 play 5-3 a; 1 play 5-0 b; "
#define VIEW "game block; players 2; rule hand 3; you 1; round 1; hand 1 6-6 6-1 5-0; hand 2 ? ? ?; boneyard rest; "

static const char expected_json[] =
    "{\"game\": \"fives\", \"players\": 2, \"round\": 1, \"over\": true, \"turn\": null, "
    "\"scores\": [25, 0], \"legal\": [], \"winners\": [1]}\n";

START_TEST(every_way_of_saving_reads_the_same)
{
    static const char *const changes[] = {
        "cat",
        "sed 's/$/\\r/'",
        "tr '\\n' '\\r'",
        "{ printf '\\357\\273\\277'; cat; }",
        "iconv -f UTF-8 -t UTF-16",
        "{ printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE; }",
        "head -c -1",
        "sed G",
        "tr ' ' '\\t'",
        "sed 's/ /  /g; s/^/ /; s/$/ /'",
        "sed 's/ /\xc2\xa0/g'",
        "tr a-z A-Z",
        "tr - '|'",
        "tr - :",
        "tr - /",
        "sed 's/-/\xe2\x80\x93/g'",
        "sed -E 's/([0-9])-([0-9])/[\\1|\\2]/g'",
        "sed -E 's/(-[0-9]) ([0-9]-)/\\1, \\2/g'",
        "sed -E '/^(hand|left|2 play)/s/([0-9])-([0-9])/\\2-\\1/g'",
        "sed 's/5-0 b/5-0/'",
        "sed 's/5-0 b/0-5/'",
    };
    script_write("plain", DEAL "lead 1;" MOVES "end out 1; left 2 6-4 3-2; score 25 0; winner 1");
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        struct run run = run_shell("%s <plain >changed && bones check --json changed", changes[i]);
        ck_assert_msg(strcmp(run.out, expected_json) == 0, "%s: %s%s", changes[i], run.out, run.err);
    }
}
END_TEST

START_TEST(an_unfinished_match_gives_its_turn_and_moves)
{
    script_write("saved", DEAL "1 play 5-5; 2 draw");
    struct run run = run_shell("cat saved saved | bones check --json -");
    assert_status(run, 0);
    assert_contains(run.out, "\"over\": false, \"turn\": 2, \"scores\": [10, 0], \"legal\": [\"play 5-3 a\", \"play "
                             "5-3 b\"], \"winners\": []}\n{");
}
END_TEST

START_TEST(wrong_moves_are_refused_in_a_players_words)
{
    script_refuse(DEAL "2 play 6-4", "it is seat 1's turn");
    script_refuse(DEAL "1 play 5-5; 2 play 6-4 a", "6-4 does not fit end a, which shows 5");
    script_refuse(DEAL "1 play 5-5; 2 play 5-1 a", "5-1 is not in seat 2's hand");
    script_refuse(DEAL "1 play 5-5; 2 pass", "before drawing");
    script_refuse(DEAL "1 play 5-5; 2 draw 6-6", "is 5-3, not 6-6");
    script_refuse(DEAL "1 play 5-5; 2 draw; 2 draw", "5-3 goes on end a");
    script_refuse("game muggins; players 2; rule hand 3; rule first-lead lot; round 1; hand 1 6-1 1-2 6-4; "
                  "hand 2 6-6 2-6 0-0; boneyard rest; 1 play 6-1; 2 play 6-6 a; 1 play 1-2 b; 2 play 2-6 b; 1 play 6-4",
                  "fits both end a and end b");
    script_refuse(DEAL "1 play 5-5 a", "names no end");
    script_refuse(DEAL "play 5-5", "begins with its seat");
    script_refuse(DEAL MOVES "2 pass", "match is over");
}
END_TEST

START_TEST(wrong_claims_are_refused)
{
    script_refuse(DEAL "lead 2", "seat 1 leads");
    script_refuse(DEAL "1 play 5-5; score 0 0", "is 10, not 0");
    script_refuse(DEAL "1 play 5-5; 2 draw; legal play 5-3 a", "\"play 5-3 b\" is legal too");
    script_refuse(DEAL "1 play 5-5; legal draw, pass", "\"pass\" is listed as legal");
    script_refuse(DEAL "1 play 5-5; end blocked", "has not ended");
    script_refuse(DEAL "1 play 5-5; winner 1", "not over");
    script_refuse(DEAL MOVES "end out 2", "seat 1 going out");
    script_refuse(DEAL MOVES "left 2 6-4", "also has 3-2");
    script_refuse(DEAL MOVES "winner 2", "seat 2 did not win");
}
END_TEST

START_TEST(wrong_headers_and_deals_are_refused)
{
    script_refuse("bones 2", "newer bones");
    script_refuse("game fivs", "did you mean fives?");
    script_refuse("game block; players 3; rule teams yes", "four players");
    script_refuse("game block; players 2; start 100 0", "reaches the target");
    script_refuse("game partners; players 4; start 1 0 2 0", "partners share a score");
    script_refuse("game block; players 2; seat 1 A\033[2J", "control characters");
    script_refuse("game block; players 2; seat 1 123456789012345678901234567890123", "at most 32");
    script_refuse("game block; players 2; round 1; hand 1 6-6", "has 1 bone, but should have 7");
    script_refuse("game block; players 2; rule hand 1; round 1; hand 1 6-6; hand 2 6-6", "dealt twice");
    script_refuse("game block; players 2; rule hand 1; round 1; hand 1 7-6", "not in the double-6 set");
    script_refuse("game block; players 2; rule hand 1; round 1; hand 1 ?", "only a view");
    script_refuse("game block; players 2; rule hand 1; round 1; hand 1 6-6; 1 play 6-6", "no \"hand 2\" line");
    script_refuse(DEAL "rule hand 3", "before the first round");
    script_refuse(DEAL "round 2", "has not ended");
    script_refuse(DEAL "scroe 0 0", "did you mean score?");
}
END_TEST

START_TEST(a_record_may_begin_later_or_stop_anywhere)
{
    ck_assert_int_eq(
        script_accept("game block; players 2; rule hand 1; round 4; hand 1 6-6; hand 2 1-0; boneyard rest; 2 play 1-0")
            .round,
        4);
    ck_assert_int_eq(script_accept("game block; players 2").phase, PHASE_BETWEEN);
    ck_assert_int_eq(script_accept("game block; players 2; rule hand 1; round 1; hand 1 6-6").phase, PHASE_BETWEEN);
}
END_TEST

START_TEST(a_view_is_checked_as_far_as_it_can_be)
{
    struct position position =
        script_accept(VIEW "lead 1; 1 play 6-6; 2 pass; 1 play 6-1 a; end blocked; left 1 5-0; left 2 4-4 3-2 2-0");
    ck_assert_int_eq(position.scores[0], 15 - 5);
    script_refuse(VIEW "1 play 6-6", "needs a \"lead\" line");
    script_refuse(VIEW "lead 2; 2 play 5-5", "seat 1 holds 6-6");
    script_refuse(VIEW "lead 1; 1 play 6-6; 2 play 6-1 a", "not in seat 2's hand");
    script_refuse(VIEW "lead 1; 1 play 6-6; legal pass", "whose hand is hidden");
    script_refuse(VIEW "lead 1; 1 play 6-6; 2 pass; 1 play 6-1 a; 2 play 6-2 b", "cannot hold 6-2");
    script_refuse(VIEW "lead 1; 1 play 6-6; end blocked", "has not ended");
    script_refuse(VIEW "lead 1; 1 play 6-6; 2 pass; 1 play 6-1 a; end blocked; left 1 5-0; left 2 4-4 3-2 2-1",
                  "not blocked");
    script_refuse(VIEW "lead 1; 1 play 6-6; 2 pass; 1 play 6-1 a; end blocked; left 1 5-0; round 2", "\"left\" lines");
    script_refuse("game block; players 2; seed 1; you 1", "cannot hold a seed");
    script_refuse("game block; players 2; rule hand 1; you 0; round 1; hand 1 6-6", "cannot see 6-6");
    script_refuse("game block; players 2; rule hand 14; you 1; round 1; hand 1 6-6 6-5 6-4 6-3 6-2 6-1 5-5 5-4 5-3 5-2 "
                  "5-1 5-0 4-4 4-3;"
                  "hand 2 ? ? ? ? ? ? ? ? ? ? ? ? ? ?; boneyard; lead 1; 1 play 6-6; 2 pass",
                  "no deal of the unseen bones");
}
END_TEST

START_TEST(the_seal_is_the_sha256_of_the_salt_and_the_bones)
{
    script_write("open", DEAL MOVES);
    struct run run = run_shell("bones=$(sed -En 's/^(hand .|boneyard) //p' open | tr '\\n' ' ' | sed 's/ $//');"
                               "seal=$(printf 'pepper %%s' \"$bones\" | sha256sum | cut -c1-64);"
                               "{ sed \"/^round/a seal $seal\" open; echo salt pepper; } >whole;"
                               "{ sed -E '/^(hand 2|boneyard|2 draw)/s/[0-9]-[0-9]/?/g; s/^round/you 1\\n&/; s/^1 play "
                               "5-5/lead 1\\n&/; s/^salt/end out 1\\nleft 2 6-4 3-2\\n&/' whole;"
                               "  echo dealt $bones; } >view; bones check whole view");
    assert_status(run, 0);
    assert_contains(run_shell("sed s/pepper/sugar/ whole | bones check -").err, "seal does not match");
    assert_contains(run_shell("sed '/^dealt/s/1-0 0-0/0-0 1-0/' view | bones check -").err, "seal does not match");
    assert_contains(run_shell("sed '/^seal/d; /^dealt/s/5-3 6-6/6-6 5-3/' view | bones check -").err, "was not legal");
}
END_TEST

START_TEST(what_is_no_record_is_refused_with_its_place)
{
    struct run run = run_shell(
        "printf 'bones 1\\n\\n\\0\\n' >nul; : >empty; { echo bones 1; head -c 65537 /dev/zero | tr '\\0' '#'; } >long;"
        "echo hello >other; bones check nul empty long other missing .");
    assert_status(run, 1);
    for (const char *const *line = (const char *const[]){"nul:3: this is not text", "empty:1: there is no record",
                                                         "long:2: this line is longer", "other:1: there is no record",
                                                         "missing: cannot read", ".:1: cannot read", NULL};
         *line; line++)
        assert_contains(run.err, *line);
    assert_status(run_shell("bones check"), 2);
}
END_TEST

TEST_SUITE(every_way_of_saving_reads_the_same, an_unfinished_match_gives_its_turn_and_moves,
           wrong_moves_are_refused_in_a_players_words, wrong_claims_are_refused, wrong_headers_and_deals_are_refused,
           a_record_may_begin_later_or_stop_anywhere, a_view_is_checked_as_far_as_it_can_be,
           the_seal_is_the_sha256_of_the_salt_and_the_bones, what_is_no_record_is_refused_with_its_place)
