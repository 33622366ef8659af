// The gate, run as sshd runs it: by the shell, with the guest's command in the environment.
#include "base/memory.h"
#include "base/process.h"
#include "net/guests/gate.h"
#include "profile/saves.h"
#include "support/pty.h"
#include "support/suite.h"
#include "support/visitor.h"
#include "support/wire.h"

#include <stdlib.h>
#include <unistd.h>

// `input` is a shell command whose output the guest types.
static struct run visit_typing(const char *gate, const char *command, const char *input)
{
    write_file("command", command);
    return run_shell("(%s) | SSH_ORIGINAL_COMMAND=$(cat command) %s", input, gate);
}

static struct run visit(const char *gate, const char *command)
{
    return visit_typing(gate, command, "true");
}

START_TEST(a_guest_gets_the_game_and_nothing_else)
{
    const char *gate = invite("South");
    assert_status(run_shell("bones play --record secret.bones"), 0);
    const char *const attempts[][2] = {
        {"sh", "no command"},
        {"scp -t .", "no command"},
        {"/usr/lib/openssh/sftp-server", "no command"},
        {"serve --stop", "no command"},
        {"invite --list", "no command"},
        {"check secret.bones", "no command"},
        {"replay secret.bones", "no command"},
        {"gate . 0", "no command"},
        {"tables; touch ran", "no command"},
        {"record $(touch ran)", "no table"},
        {"record ../secret.bones", "no table"},
        {"resume secret.bones", "no unfinished match"},
        {"resume --seat 2=exec:true", "no option"},
        {"play --record ran", "no option"},
        {"play --rec=ran", "no option"},
        {"play -plain", "no option -plain; did you mean --plain?"},
        {"play -ñ", "no option -ñ\n"},
        {"host ---x -ññññññññ", "no option -ññññññññ\n"},
        {"play --seat '2=exec:touch ran'", "built-in levels"},
        {"play --seat 2=master:ms=100000", "without options"},
        {"play --seat 2=oracle", "sees every bone"},
        {"join t --name North", "no option"},
        {"host draw --table t --name North", "no option"},
        {"host draw --table t --seed 1", "cannot seed"},
        {"host draw --table t --seat '2=EXEC:touch ran'", "built-in levels"},
        {"host draw --table a\033[2J", "control characters"},
        {"tables\nsh", "control characters"},
        {"join 'open", "no closing"},
    };
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        struct run run = visit(gate, attempts[i][0]);
        ck_assert_msg(run.status == 1 || run.status == 2, "%s: status %d", attempts[i][0], run.status);
        assert_contains(run.err, attempts[i][1]);
        assert_lacks(run.err, "\033");
    }
    ck_assert_str_eq(run_shell("find . -name ran -o -name '*.table'").out, "");
    struct run typed = visit_typing(gate, "", "printf '%s\\n' 'serve --stop' 'play --record ran' '!sh'");
    assert_contains(typed.err, "no command \"serve\"");
    assert_contains(typed.err, "no option --record");
}
END_TEST

START_TEST(the_environment_is_replaced)
{
    const char *const sent[][2] = {{"TERM", "../../tmp/x"},     {"TERMINFO", "/tmp"},   {"LC_ALL", "/tmp/xx.latin1"},
                                   {"LD_PRELOAD", "x.so"},      {"BONES_HOME", "/tmp"}, {"LINES", "99999"},
                                   {"LC_BONES", "es/../../tmp"}};
    for (size_t i = 0; i < COUNT_OF(sent); i++)
        setenv(sent[i][0], sent[i][1], 1);
    gate_clean_environment(&(struct home){.state = "/guest"});
    struct buffer all = {0};
    for (char **variable = environ; *variable != NULL; variable++)
        buffer_printf(&all, "%s ", *variable);
    ck_assert_str_eq(
        all.bytes,
        "TERM=xterm PATH=/usr/local/bin:/usr/bin:/bin BONES_HOME=/guest BONES_GUEST=1 LC_BONES=es LC_CTYPE=C ");
    ck_assert(!text_locale_is_utf8());
    buffer_free(&all);

    // LANG may be the host's.
    static const char *const unicode[][2] = {
        {"LANG", "C"}, {"LANG", "de_DE.ISO-8859-1"}, {"LC_CTYPE", "en_IN"}, {"LC_ALL", "xx_XX.UTF-8"}};
    for (size_t i = 0; i < COUNT_OF(unicode); i++) {
        unsetenv("LC_CTYPE");
        setenv(unicode[i][0], unicode[i][1], 1);
        gate_clean_environment(&(struct home){.state = "/guest"});
        ck_assert(text_locale_is_utf8() && text_environment_is_utf8());
    }
}
END_TEST

START_TEST(a_guests_words_need_no_quotes_or_dashes)
{
    const char *south = invite("South");
    assert_contains(visit(south, "host mexican train --table Sunday night --players 3").out,
                    "Table \"Sunday night\": Mexican Train");
    assert_contains(visit(south, "plain join Sunday night").out, "Table \"Sunday night\"");
    assert_contains(visit(south, "plain").out, "you are South");
    assert_contains(visit(south, "host --table Monday night train").err, "put the game first");
    assert_status(visit(south, "chat 'Sunday night' \xe2\x80\x8eZoë is here"), 0);
    assert_contains(visit(south, "chat 'Sunday night'").out, "South: Zoë is here");
    assert_status(visit(south, "set characters ascii"), 0);
    assert_contains(visit(south, "chat 'Sunday night'").out, "South: Zoe is here");
    assert_contains(visit(south, "set").out, "characters      ascii");
    assert_contains(visit(south, "set caracters ascii").err, "did you mean characters?");
    assert_status(run_shell("bones serve --stop"), 0);
}
END_TEST

START_TEST(a_guest_without_a_terminal_can_do_everything)
{
    const char *south = invite("South"), *west = invite("West");
    struct run run = visit_typing(south, "", "printf '%s\\n' 'play block --rounds 1' quit saves");
    assert_status(run, 0);
    assert_contains(run.out, "you are South");
    assert_contains(run.out, "1. Block, round 1");
    run = visit_typing(south, "resume 1", "yes ''");
    assert_tells_winner(run.out);
    assert_contains(visit(south, "bones stats --json").out, "\"matches\": 1");
    assert_contains(visit(west, "stats --json").out, "\"matches\": 0");
    assert_contains(run_shell("bones stats --json").out, "\"matches\": 0");

    run = visit_typing(south, "", "printf '%s\\n' 'host block --table \"big game\" --rounds 1' 'say hello' quit");
    assert_contains(run.err, "To come back: join \"big game\"");
    write_file("south", south);
    run = visit_typing(west, "", "yes '' | SSH_ORIGINAL_COMMAND='join big game' sh south >south.out & yes ''; wait");
    assert_status(run, 0);
    assert_contains(run.out, "Lobby [join big game]:");
    assert_contains(run.out, "South: hello");
    assert_tells_winner(read_file("south.out"));
    assert_contains(visit(west, "record big game").out, "winner");
    assert_contains(visit(west, "join big game --rematch").out, "You have started a rematch");
    assert_contains(visit(west, "close big game").err, "only the host, or whoever opened");
}
END_TEST

START_TEST(a_tables_name_is_never_offered_to_a_shell)
{
    assert_status(visit(invite("South"), "host train --players 4 --table '$(touch ran)'"), 0);
    ck_assert_str_eq(run_shell("bones join '$(touch ran)' --name 'Great Aunt'").err,
                     "Your seat is kept. To come back: bones join TABLE --name \"Great Aunt\"\n");
}
END_TEST

START_TEST(a_scripts_moves_wait_for_the_match)
{
    struct pty *script =
        pty_start(200, 60, "printf '6-6 z\\nsay bye\\n' | bones host block --players 2 --table t --seed 4");
    pty_wait_for(script, "Waiting for 1 more");
    struct remote *south = join_table(guest_identity("South"), "t");
    pty_wait_for(script, "No: ");
    ck_assert_int_gt(script->bells, 0);
    ck_assert_int_eq(pty_wait_exit(script), 0);
    PUMP_UNTIL(strstr(chat_of(south), "bye") != NULL);
    pty_free(script);
}
END_TEST

START_TEST(commands_without_a_terminal_need_not_wait_for_a_turn)
{
    const char *gate = invite("South");
    struct remote *north = host_table(host_identity("North"), "t", "game=block|players=2|seed=4");
    assert_status(visit(gate, "join t"), 0);
    struct run run = visit_typing(gate, "join t", "printf '%s\\n' look 'say hurry up' quit ''");
    assert_status(run, 0);
    assert_contains(run.out, "Your hand");
    PUMP_UNTIL(strstr(chat_of(north), "South: hurry up") != NULL);
    ck_assert_int_eq(remote_status(north)->turn, 0);
}
END_TEST

START_TEST(connections_are_limited_and_a_guest_can_end_their_own)
{
    const char *gate = invite("South");
    assert_status(run_shell("mkfifo silence; touch out; for i in $(seq %d); do %s <>silence >>out 2>&1 & done",
                            LIMIT_GUEST_CONNECTIONS, gate),
                  0);
    PUMP_UNTIL(strtol(run_shell("grep -c 'you are South' out").out, NULL, 10) == LIMIT_GUEST_CONNECTIONS);
    struct run run = visit(gate, "tables");
    assert_status(run, 1);
    assert_contains(run.err, "a guest may have 8 connections");
    assert_status(visit(invite("West"), "tables"), 0);
    ck_assert_str_eq(visit(gate, "hangup").out, "Connections ended: 8\n");
    assert_status(visit(gate, "tables"), 0);
}
END_TEST

START_TEST(a_guests_saves_are_limited)
{
    const char *gate = invite("South");
    assert_status(visit(gate, "play"), 0);
    assert_status(run_shell("cd guests/*/saves && first=$(ls) && for i in $(seq 2 %d); do ln $first $i.bones; done",
                            GUEST_UNFINISHED_SAVES),
                  0);
    assert_contains(visit(gate, "play").err, "a guest may keep 50 unfinished matches");
    assert_contains(visit(gate, "resume ../../x").err, "from 1 to 50");
    assert_status(visit(gate, "discard 50"), 0);
    assert_status(visit(gate, "play"), 0);
}
END_TEST

TEST_SUITE(a_guests_words_need_no_quotes_or_dashes, a_guest_gets_the_game_and_nothing_else, the_environment_is_replaced,
           a_guest_without_a_terminal_can_do_everything, a_tables_name_is_never_offered_to_a_shell,
           a_scripts_moves_wait_for_the_match, commands_without_a_terminal_need_not_wait_for_a_turn,
           connections_are_limited_and_a_guest_can_end_their_own, a_guests_saves_are_limited)
