// Outside bots, in real runs and at a table.
#include "arena/figures.h"
#include "base/memory.h"
#include "support/suite.h"
#include "table/bot/bot_engine.h"
#include "table/bot/bot_reply.h"
#include "table/computers/computer_turns.h"
#include "text/typed_rules.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define EXAMPLES SOURCE_DIR "/doc/examples"
#define MATCH "bones match --json --seed 1 --threads 1 --move-time 60000 "

// Plays as the example does, and keeps all that it is sent in a file named for its process.
static void write_spy(void)
{
    write_file("spy",
               "while read -r word rest; do echo \"$word $rest\" >>seen.$$; case $word in\n"
               "bones) echo '# hello'; echo ready Spy;; legal) move=${rest%%,*};; go) echo $move;; esac; done\n");
}

START_TEST(the_example_bots_play_every_family)
{
    const char *python =
        run_shell("command -v python3").status == 0 ? "python3 " EXAMPLES "/bot.py" : "sh " EXAMPLES "/bot.sh";
    for (const char *const *game =
             (const char *[]){"matador", "train --players 2", "chickenfoot --players 2", "42-family", "moon", NULL};
         *game; game++) {
        struct run run = run_shell(MATCH "--game %s --deals 3 'exec:%s' 'exec:sh %s/bot.sh'", *game, python, EXAMPLES);
        ck_assert_double_eq(figure_of_player(run, 0, "forfeits") + figure_of_player(run, 1, "forfeits"), 0);
    }
}
END_TEST

START_TEST(the_engine_plays_from_the_view_as_the_built_in_player_does)
{
    static const char *const cases[][2] = {{"fives --matches 2", "random"},
                                           {"train --players 2 --deals 3", "steady"},
                                           {"partners --deals 3", "greedy"},
                                           {"moon --deals 4", "steady"},
                                           {"42-family --deals 4", "random"},
                                           {"train --players 2 --rule engine=dealt --deals 3", "steady"},
                                           {"chickenfoot --rule hand=3 --rule engine=dealt --deals 4", "greedy"},
                                           {"draw --deals 2", "strong:playouts=30"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run =
            run_shell(MATCH "--game %s --records a %s greedy &&" MATCH
                            "--game %s --records b 'exec:bones engine %s' greedy && grep '^[1-8] ' a >moves &&"
                            "grep '^[1-8] ' b | cmp - moves && rm a b",
                      cases[i][0], cases[i][1], cases[i][0], cases[i][1]);
        assert_status(run, 0);
    }
}
END_TEST

START_TEST(the_engine_ignores_strange_lines_and_refuses_false_ones)
{
    const char *view =
        "bones 1\\nweather fine\\ngame block\\nplayers 2\\nrule hand 1\\nyou 1\\nround 1\\nhand 1 6-6\\nhand 2 ?\\n"
        "boneyard ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\\nlead 1\\n";
    struct run run = run_shell("printf '%slegal play 6-6\\ngo 5\\nquit\\ngo 5\\n' | bones engine master", view);
    assert_status(run, 0);
    ck_assert_str_eq(run.out, "ready master\nplay 6-6\n");
    run = run_shell("printf '%s1 play 5-5\\n' | bones engine", view);
    assert_status(run, 1);
    assert_contains(run.err, "-:12: ");
    assert_contains(run_shell("printf 'bones 1\\ngo 5\\n' | bones engine").err, "not this seat's turn");
    ck_assert_int_eq(run_shell("bones engine oracle").status, 2);
}
END_TEST

START_TEST(the_engine_keeps_time_back_for_a_busy_machine)
{
    static const int32_t go_and_thought[][2] = {{0, 1}, {20, 1}, {50, 1}, {80, 20}, {200, 100}, {1000, 632}};
    for (size_t i = 0; i < COUNT_OF(go_and_thought); i++)
        ck_assert_int_eq(bot_engine_thinking_ms(go_and_thought[i][0]), go_and_thought[i][1]);
}
END_TEST

START_TEST(a_bot_is_sent_only_its_view_and_no_deal_twice)
{
    write_spy();
    struct run run = run_shell(MATCH "--game draw --players 3 --deals 4 'exec:sh spy' random greedy");
    ck_assert_double_eq(figure_of_player(run, 0, "forfeits"), 0);
    // Against each of two others it has three games alone and six seats in the field.
    ck_assert_int_eq(strtol(run_shell("ls seen.* | wc -l").out, NULL, 10), 18);
    run = run_shell(
        "for f in seen.*; do echo $(grep ^seal $f | sort -u | wc -l) $(grep -c ^game $f) $(grep -c ^winner $f)"
        " $(grep -c ^random $f) $(grep -c ^bones $f) $(grep -c '^hand . [0-9]' $f) $(tail -n 1 $f); done | uniq");
    ck_assert_str_eq(run.out, "4 4 4 4 1 4 quit\n");
    ck_assert_str_eq(run_shell("grep -hE '^(seed|note (deal|sealed)|boneyard.*[0-9])' seen.*").out, "");
    run = run_shell("cat seen.* | bones check -");
    assert_status(run, 0);
}
END_TEST

START_TEST(each_fault_forfeits_with_its_cause_and_the_run_goes_on)
{
    static const struct {
        const char *bot, *cause;
        int move_ms;
    } cases[] = {

        {"echo ready; read a; read a; kill -KILL $$", "crash: it was killed by signal 9", 60000},

        {"echo ready; echo play 9-9 a; sleep 1000", "illegal: it answered \"play 9-9 a\"", 60000},
        {"echo ready; printf \"\\033[2J\\n\"; sleep 1000", "illegal: it answered \"?[2J\"", 60000},
        {"echo ready; sleep 1000", "timeout: it did not answer within 20 ms", 20},
        {"echo ready; yes \"# thinking it over\"", "flood: it wrote more than", 60000},
        {"echo ready; cat /dev/zero", "flood: it wrote a line", 60000},
        {"echo ready; exec >&-; sleep 1000", "closed: it closed its output", 60000},
        {"exec <&-; echo ready; sleep 1000", "closed: it closed its input", 20},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_shell("rm -f r; " MATCH
                                   "--game train --players 2 --deals 1 --move-time %d --records r 'exec:%s' random",
                                   cases[i].move_ms, cases[i].bot);
        assert_contains(run.err, cases[i].cause);
        ck_assert_double_eq(figure_of_player(run, 0, "forfeits"), 2);
        ck_assert_double_eq(figure_of_player(run, 1, "win_rate"), 1);
        assert_contains(read_file("r"), cases[i].cause);
        ck_assert_int_eq(run_shell("bones check r").status, 0);
    }
}
END_TEST

START_TEST(a_bot_that_never_starts_stops_the_run_and_leaves_no_files)
{
    static const char *const cases[][2] = {{"no-such-bot", "it exited with status 127"},
                                           {"echo hello; sleep 1000", "it said \"hello\""},
                                           {"sleep 1000", "it did not say \"ready\" within 30 ms"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run =
            run_shell(MATCH "--game draw --deals 100 --sprt 0,10 --start-time %d --out o --records r steady 'exec:%s'",
                      i == 2 ? 30 : 60000, cases[i][0]);
        assert_status(run, 1);
        assert_contains(run.err, say("does not start: %s", cases[i][1]).text);
        ck_assert_str_eq(run.out, "");
        ck_assert_str_eq(run_shell("ls -d o r").out, "");
    }
}
END_TEST

START_TEST(a_fault_on_a_games_last_lines_loses_that_game_and_not_the_next)
{
    static const char *const cases[][2] = {{"sleep 0.1; exit 3", "crash: it exited with status 3"},
                                           {"echo gg", "illegal: it said \"gg\" unasked"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("bot", say("while read -r word rest; do case $word in bones) echo ready;; legal) "
                              "move=${rest%%%%,*};; go) echo $move;;\n"
                              "winner) [ $((games += 1)) = 2 ] && { %s; };; esac; done\n",
                              cases[i][0])
                              .text);
        struct run run = run_shell("rm -f r;" MATCH "--game draw --deals 4 --records r 'exec:sh bot' random");
        assert_contains(run.err, cases[i][1]);
        assert_contains(run.err, "on the game's last lines");
        ck_assert_double_eq(figure_of_player(run, 0, "forfeits"), 4);
        ck_assert_str_eq(
            run_shell("awk '/^note deal/ { deal = $3 } /^note forfeit/ { printf deal }' r; grep -c ^winner r").out,
            "22448\n");
    }
}
END_TEST

START_TEST(a_margin_forgives_lateness_that_the_bot_is_not_told_of)
{
    write_file("slow", "while read -r word rest; do case $word in bones) echo ready;; legal) move=${rest%%,*};; go) "
                       "echo $rest >told; sleep 0.05; echo $move;; esac; done\n");
    struct run run =
        run_shell(MATCH "--game draw --deals 1 --move-time 5 --time-margin 60000 --times 'exec:sh slow' random");
    ck_assert_double_eq(figure_of_player(run, 0, "forfeits"), 0);
    ck_assert_double_ge(figure_of_player(run, 0, "ms_per_move"), 50);
    ck_assert_str_eq(read_file("told"), "5\n");
}
END_TEST

START_TEST(a_state_line_comes_before_each_legal_line)
{
    write_spy();
    run_shell(MATCH "--game fives --deals 2 'exec:sh spy' random;" MATCH "--game 42 --deals 2 'exec:sh spy' random");
    struct run run = run_shell("cat seen.* | awk '/^legal/ { print last } { last = $1 }' | uniq");
    ck_assert_str_eq(run.out, "state\n");
}
END_TEST

START_TEST(a_bot_is_restarted_after_a_forfeit)
{
    struct run run =
        run_shell(MATCH "--game draw --deals 5 'exec:mkdir once 2>/dev/null && exit 3; sh %s/bot.sh' random", EXAMPLES);
    ck_assert_double_eq(figure_of_player(run, 0, "forfeits"), 1);
    ck_assert_double_eq(figure_of_run(run, "games"), 10);
}
END_TEST

static void assert_all_exit(const char *ids)
{
    ck_assert_str_ne(ids, "");
    for (char *rest = NULL; *ids != '\0'; ids = rest + 1) {
        pid_t id = (pid_t)strtol(ids, &rest, 10);
        while (kill(id, 0) == 0) // the test's own time limit ends this
            usleep(5000);
        ck_assert_int_eq(errno, ESRCH);
    }
}

START_TEST(no_bot_or_child_of_one_outlives_the_run)
{
    write_file("stubborn", "trap '' TERM HUP INT PIPE; echo $$ >>ids; sleep 1000 & echo $! >>ids\n"
                           "if command -v setsid >/dev/null; then (setsid sleep 1000 & echo $! >>ids); fi\n"
                           "touch started; $1; wait\n");
    run_shell(SHELL_AWAIT MATCH
              "--game block --deals 1 'exec:sh stubborn' random & await '[ -e started ]'; kill -KILL $!");
    assert_all_exit(read_file("ids"));

    struct run run =
        run_shell("rm ids; " MATCH "--game block --deals 1 'exec:sh stubborn \"sh %s/bot.sh\"' random", EXAMPLES);
    ck_assert_double_eq(figure_of_player(run, 0, "forfeits"), 0);
    ck_assert_str_eq(run_shell("for id in $(cat ids); do kill -0 $id 2>/dev/null && echo $id; done").out, "");
}
END_TEST

START_TEST(a_bot_inherits_no_descriptors_and_default_signals)
{
    write_file("nosy",
               "for fd in 3 4 5 6 7 8 9; do (true >&$fd) 2>/dev/null && echo open $fd; done >>found\n"
               "for signal in PIPE HUP TERM XFSZ; do sh -c \"kill -$signal \\$\\$; echo $signal\"; done >>found\n");
    run_shell("ulimit -c 0; trap '' HUP; " MATCH
              "--game block --deals 1 --out o --records r 'exec:sh nosy' random 7>extra");
    ck_assert_str_eq(read_file("found"), "");
}
END_TEST

struct hearing {
    struct buffer heard;
    struct bot_question question;
    struct bot_words words;
};

static struct bot_reply take(struct hearing *hearing, const char *more)
{
    buffer_add(&hearing->heard, more);
    return bot_reply_take(&hearing->heard, &hearing->question, &hearing->words, NULL);
}

static void deal_draw(struct table *table)
{
    struct header *header = memory_allocate(1, sizeof *header);
    header->seeded = true;
    struct rule_choice choice = {.game = GAME_DRAW};
    ck_assert(rule_choice_set(&choice, "rounds", "1", NULL) && rules_resolve(&choice, &header->rules, NULL));
    table_open(table, header);
    table_deal(table);
    free(header);
}

START_TEST(replies_come_in_any_pieces)
{
    struct table table = {0};
    deal_draw(&table);
    struct bone_set hand = table.referee.hands[table_position(&table)->turn];
    struct hearing hearing = {.question = {ASKED_READY, *table_position(&table), hand}};
    ck_assert(!take(&hearing, "# one\033[2J\r\n\r\nrea").answered);
    ck_assert(take(&hearing, "dy  A bot whose name goes on and on and on\r\nPLAY ").answered);
    ck_assert_str_eq(hearing.words.name, "A bot whose name goes on and on");
    ck_assert_str_eq(hearing.words.comments.bytes, "one?[2J\n");
    hearing.question.asked = ASKED_MOVE;
    ck_assert(!take(&hearing, bone_name(set_best_lead(hand)).text).answered);
    struct bot_reply reply = take(&hearing, "\n");
    ck_assert(reply.answered && reply.move.bone == set_best_lead(hand) && hearing.heard.length == 0);
    ck_assert_int_eq(take(&hearing, "pass\n").fault, FAULT_ILLEGAL);
    hearing.question.asked = ASKED_READY;
    buffer_add_bytes(&hearing.heard, "ready\0\n", 7);
    ck_assert_int_eq(take(&hearing, "").fault, FAULT_ILLEGAL);
    buffer_free(&hearing.heard);
    buffer_free(&hearing.words.comments);
    table_free(&table);
}
END_TEST

// Plays one turn, and returns whether the computer had to be replaced for it.
static bool play_turn(struct computer_turns *turns, struct table *table, struct error *cause)
{
    struct move move;
    bool replaced = false;
    computer_turns_ask(turns, SPEED_INSTANT);
    for (enum computer_news news; (news = computer_turns_pump(turns, &move, cause)) != COMPUTER_MOVES;) {
        struct pollfd watched;
        int wait = computer_turns_watch(turns, &watched);
        poll(&watched, 1, wait);
        replaced |= news == COMPUTER_REPLACED;
    }
    ck_assert(table_move(table, table_position(table)->turn, move, NULL));
    return replaced;
}

START_TEST(a_bot_plays_at_a_table_through_a_failure_and_an_undo)
{
    signal(SIGPIPE, SIG_IGN);
    write_spy();
    struct table table = {0};
    struct error error;
    deal_draw(&table);
    uint8_t seat = table_position(&table)->turn;
    ck_assert(player_parse("exec:mkdir once && exit 3; sh spy", &table.header.seats[seat].player, NULL));
    struct computer_turns *turns = computer_turns_new(&table, PACING_LOCAL);
    ck_assert(play_turn(turns, &table, &error));
    assert_contains(error.text, "status 3");
    table_rewind(&table, 0);
    ck_assert_int_eq(computer_turns_thought(turns), THOUGHT_QUICK); // the house player keeps the seat
    computer_turns_finish(turns);
    ck_assert_int_eq(computer_turns_thought(turns), THOUGHT_UNBOUNDED);
    ck_assert(!play_turn(turns, &table, &error));
    table_rewind(&table, 0);
    while (table_position(&table)->phase == PHASE_PLAYING)
        ck_assert(!play_turn(turns, &table, &error));
    computer_turns_finish(turns);
    run_shell(SHELL_AWAIT "await 'grep -q ^winner seen.*'");
    computer_turns_free(turns);
    table_free(&table);
    ck_assert_str_eq(run_shell("grep -hc ^seal seen.*").out, "1\n1\n");
}
END_TEST

TEST_SUITE(the_example_bots_play_every_family, the_engine_plays_from_the_view_as_the_built_in_player_does,
           the_engine_ignores_strange_lines_and_refuses_false_ones, the_engine_keeps_time_back_for_a_busy_machine,
           a_bot_is_sent_only_its_view_and_no_deal_twice, each_fault_forfeits_with_its_cause_and_the_run_goes_on,
           a_bot_is_restarted_after_a_forfeit, a_bot_that_never_starts_stops_the_run_and_leaves_no_files,
           a_fault_on_a_games_last_lines_loses_that_game_and_not_the_next,
           a_margin_forgives_lateness_that_the_bot_is_not_told_of, a_state_line_comes_before_each_legal_line,
           no_bot_or_child_of_one_outlives_the_run, a_bot_inherits_no_descriptors_and_default_signals,
           replies_come_in_any_pieces, a_bot_plays_at_a_table_through_a_failure_and_an_undo)
