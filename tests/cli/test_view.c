// Finding out why a bot lost: its view again, its choice beside the coach's, and its comments.
#include "base/memory.h"
#include "support/pty.h"
#include "support/suite.h"

#include <stdio.h>

#define MATCH "bones match --seed 1 --threads 1 --move-time 60000 --records r "

// It takes the last legal move, says so, and keeps all that it is sent.
static void write_bot(void)
{
    write_file("bot", "while read -r word rest; do echo \"$word${rest:+ $rest}\" >>seen.$$; case $word in bones) echo "
                      "ready Last;; legal) move=${rest##*, };;\n"
                      "go) echo \"# I like $move\"; echo $move;; esac; done\n");
}

START_TEST(a_view_is_what_the_bot_was_sent)
{
    write_bot();
    static const char *const games[] = {"fives --matches 1 --rounds 2", "moon --deals 1",
                                        "train --players 2 --rule engine=dealt --deals 1"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct run run = run_shell("rm -f r seen.*;" MATCH "--game %s --comments 'exec:sh bot' greedy >/dev/null;"
                                   "grep -vE '^(state|legal|go|quit|note over)' $(grep -l '^you 2' seen.*) >sent; "
                                   "bones view r --match 2 --seat 2 | tee view | diff - sent &&"
                                   "bones view view --seat 2 | grep -v '^random\\|^note seeded' >again && grep -v "
                                   "'^random\\|^note seeded' view | diff - again",
                                   games[i]);
        assert_status(run, 0);
        assert_lacks(read_file("view"), "I like");
        assert_status(run_shell("sed 's/$/ /' r | bones view - --match 2 --seat 2 | grep -x \"$(grep ^random sent)\""),
                      0);
    }
}
END_TEST

START_TEST(a_view_that_stops_at_the_seats_turn_asks_for_its_move)
{
    write_file("r", "game fives\nplayers 2\nrule hand 2\nround 1\nhand 1 5-5 5-0\nhand 2 6-4 3-2\nboneyard 5-3 6-6 6-5 "
                    "6-3 6-2 6-1 6-0 5-4 5-2 5-1 4-4 4-3 4-2 4-1 4-0 3-3 3-1 3-0 2-2 2-1 2-0 1-1 1-0 0-0\n"
                    "lead 1\n1 play 5-5\n2 draw\n2 play 5-3 a\n1 play 5-0 b\n");
    ck_assert_str_eq(
        run_shell("bones view r --seat 1 --turn 4 --move-time 50 | tail -n 5").out,
        "2 draw ?\n2 play 5-3 a\nstate "
        "{\"game\":\"fives\",\"round\":1,\"seat\":1,\"turn\":1,\"hand\":[\"5-0\"],\"ends\":{\"a\":3,\"b\":5},"
        "\"open\":[\"a\",\"b\"],\"doubles\":[\"b\"],\"marks\":[],\"count\":13,\"down\":[\"5-3\",\"5-5\"],\"held\":[1,2]"
        ",\"boneyard\":23,\"scores\":[10,0]}\n"
        "legal play 5-0 b\ngo 50\n");
    ck_assert_str_eq(run_shell("bones view r --seat 1 --turn 4 | bones engine greedy").out,
                     "ready greedy\nplay 5-0 b\n");
    assert_contains(run_shell("bones view r --seat 1 --turn 2").err, "seat 2's");
    assert_lacks(run_shell("bones view r --seat 0 --turn 1").out, "5-5");
    static const char *const cases[][2] = {{"r", "--seat is missing"},
                                           {"r --seat 3", "only 2 seats"},
                                           {"r --seat 1 --turn 5", "the last turn of round 1 is 4"},
                                           {"r --seat 1 --round 2", "no such round"},
                                           {"r --seat 1 --match 2", "holds only 1 match"},
                                           {"- --seat 2", "only of seat 1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_shell("bones view r --seat 1 | bones view %s", cases[i][0]);
        assert_status(run, i == 0 ? 2 : 1);
        assert_contains(run.err, cases[i][1]);
    }
}
END_TEST

START_TEST(the_state_has_the_marks_and_the_bid_trumps_and_trick)
{
    write_file("train", "game train\nplayers 2\nrule hand 1\nyou 2\nround 1\nhand 2 12-3\nlead 1\n1 draw ?\n1 pass\n");
    assert_contains(run_shell("bones view train --seat 2").out,
                    "\"ends\":{\"1\":12,\"2\":12,\"m\":12},\"open\":[\"2\"],\"doubles\":[],\"marks\":[1]");
    write_file("42", "game 42\nplayers 4\nyou 3\nround 1\nhand 3 6-6 6-5 6-4 5-5 3-2 1-0 0-0\nlead 1\n1 bid 31\n2 "
                     "pass\n3 pass\n4 pass\n1 trump 4\n1 play 4-4\n2 play 4-0\n");
    assert_contains(run_shell("bones view 42 --seat 3").out,
                    "\"bid\":31,\"bidder\":1,\"trumps\":\"4\",\"trick\":[{\"seat\":1,\"bone\":\"4-4\"},{\"seat\":2,"
                    "\"bone\":\"4-0\"}]");
}
END_TEST

START_TEST(match_picks_the_same_game_in_every_command)
{
    run_shell(MATCH "--game draw --deals 2 greedy random; awk '/^game/ { n++ } n == 3' r | head -n 36 >third; cat "
                    "third >>r; head -n 2 third >>r");
    static const char *const commands[] = {"show", "hint --player steady", "view --seat 1", "replay"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct run picked = run_shell("bones %s --match 5 r", commands[i]);
        assert_status(picked, 0);
        ck_assert_str_eq(picked.out, run_shell("bones %s third", commands[i]).out);
        assert_contains(run_shell("bones %s --match 7 r", commands[i]).err, "holds only 6 matches");
    }
    ck_assert_str_eq(run_shell("bones review --json --match 2 r | cut -d, -f1 | uniq").out, "{\"match_number\": 2\n");
}
END_TEST

START_TEST(a_hint_asks_a_bot_only_if_the_command_line_names_it)
{
    write_bot();
    write_file("v", "game block\nplayers 2\nrule hand 3\nrule first-lead lot\nplayer 1 exec:touch ran\nyou 1\nround "
                    "1\nhand 1 4-4 4-2 6-4\nlead 1\n");
    struct run run = run_shell("bones hint v --player 'exec:sh bot' --json");
    assert_contains(run.out, "\"moves\": [{\"move\": \"play 6-4\"");
    assert_contains(run.out, "\"comments\": [\"I like play 6-4\"]");
    run = run_shell("bones hint v --player 'exec:echo ready; echo \"# oops\"; echo draw; cat >/dev/null'");
    assert_status(run, 1);
    assert_contains(run.err, "gave no move: it answered \"draw\"");
    ck_assert_int_eq(run_shell("bones hint v --player steady && bones view v --seat 1 && test ! -e ran").status, 0);
    ck_assert_int_eq(run_shell("bones review v --player 'exec:sh bot'").status, 2);
}
END_TEST

START_TEST(comments_are_kept_on_request_and_shown_beside_their_moves)
{
    write_bot();
    run_shell(MATCH "--game draw --deals 1 'exec:sh bot' greedy; mv r bare;" MATCH
                    "--game draw --deals 1 --comments 'exec:sh bot' greedy");
    assert_lacks(read_file("bare"), "I like");
    struct run run = run_shell("awk '/^note comment/ { said = $6 $7 $8; n++; getline; wrong += said != $2 $3 $4 } END "
                               "{ print (n > 2), wrong }' r");
    ck_assert_str_eq(run.out, "1 0\n");
    assert_contains(run_shell("bones replay r").out, "\n     # I like play ");
    struct pty *pty = pty_start(80, 24, "exec bones replay r");
    pty_wait_for(pty, "move 0/");
    for (int turn = 1; !pty_shows(pty, "# I like play "); turn++) {
        char tag[32];
        snprintf(tag, sizeof tag, "move %d/", turn);
        pty_press(pty, PTY_RIGHT, tag);
        pty_settle(pty);
    }
    pty_press(pty, "l", "This round so far");
    pty_wait_for(pty, "# I like play ");
    pty_free(pty);
}
END_TEST

TEST_SUITE(a_view_is_what_the_bot_was_sent, a_view_that_stops_at_the_seats_turn_asks_for_its_move,
           the_state_has_the_marks_and_the_bid_trumps_and_trick, match_picks_the_same_game_in_every_command,
           a_hint_asks_a_bot_only_if_the_command_line_names_it,
           comments_are_kept_on_request_and_shown_beside_their_moves)
