#include "base/memory.h"
#include "support/pty.h"

#include "net/guests/key_text.h"
#include "net/guests/login_shell.h"
#include "support/faults.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/visitor.h"
#include "support/wire.h"
#include "text/phrase.h"
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#define KEYS ".ssh/authorized_keys"

START_TEST(the_line_pins_the_program_and_the_folder)
{
    make_key("key");
    struct run run = run_shell("bones invite 'Great Aunt' key.pub --address games.example --port 2222");
    assert_status(run, 0);
    assert_contains(run.out,
                    run_shell("printf 'restrict,pty,command=\"%%s gate %%s ' '%s' \"$PWD\"", BONES_PROGRAM).out);
    assert_contains(run.out, run_shell("cut -d' ' -f1,2 key.pub | tr -d '\\n'").out);
    assert_lacks(run.out, "comment");
    assert_lacks(run.out, "Aunt");
    assert_contains(run.err,
                    run_shell("echo \"ssh -t -o ServerAliveInterval=15 -p 2222 $(id -un)@games.example\"").out);
    assert_status(run_shell("test ! -e .ssh"), 0);
    ck_assert_str_eq(run_shell("bones invite 'Great Aunt' - <key.pub").out, run.out);

    const char *list = run_shell("bones invite --list").out;
    assert_contains(list, run_shell("ssh-keygen -lf key.pub | cut -d' ' -f2 | tr -d '\\n'").out);
    assert_contains(list, "(not installed)");
}
END_TEST

START_TEST(it_takes_exactly_one_bare_public_key)
{
    make_key("a");
    make_key("b");
    const struct {
        const char *make, *complaint;
    } cases[] = {
        {"cat a", "private key"},
        {"cat a.pub b.pub", "exactly one key"},
        {"cat a.pub b.pub | tr '\\n' ' '", "more than one key"},
        {"cat a.pub b.pub | tr '\\n' '\\r'", "exactly one key"},
        {"printf 'command=\"sh\" '; cat a.pub", "not a bare public key"},
        {"cut -c1-60 a.pub", "cut short"},
        {"sed s/ssh-ed25519/ssh-rsa/ a.pub", "damaged"},
        {"cut -c1-76 a.pub; echo Sent from my phone", "cut short"},
        {"cut -c1-75 a.pub | sed 's/$/ guest/'", "cut short"},
        {"ssh-keygen -lf a.pub", "fingerprint"},
        {"echo '# nothing'", "no key"},
        {"printf 'ssh-ed25519\\0'", "not a public key"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_shell("(%s) >given; bones invite South given --install", cases[i].make);
        assert_status(run, 1);
        assert_contains(run.err, cases[i].complaint);
        ck_assert_str_eq(run.out, "");
    }
    assert_status(run_shell("bones invite \"$(printf 'a\\nb')\" a.pub --install"), 1);
    assert_status(run_shell("bones invite South"), 2);
    assert_status(run_shell("test ! -e .ssh"), 0);

    // As Windows PowerShell writes a file.
    assert_status(run_shell("sed 's/$/\\r/' a.pub | iconv -t UTF-16 >given && bones invite South given"), 0);
    assert_status(run_shell("ssh-keygen -q -t ecdsa -N '' -f c && bones invite South c.pub"), 0);
}
END_TEST

START_TEST(a_key_is_found_however_it_was_sent)
{
    static const char *const changes[] = {
        "{ printf '\\357\\273\\277'; cat; }",
        "sed 's/ /\xc2\xa0/g'",
        "sed 's/-/\xe2\x80\x93/'",
        "ssh-keygen -e -f key.pub",
        "fold -w 72",
        "fold -w 40 | sed 's/^/> /'",
        "fold -w 71 | sed '$!s/$/=/'",
        "tr ' ' '\\n'",
        "cut -d' ' -f2",
        "sed p",
        "sed 's/^/Hi! Here it is: “/; s/ [^ ]*$/”. Love, Ann/'",
        "{ echo Here is my key:; echo; cat; echo; echo Sent from my phone; }",
        "sed 's/AAAA.\\{40\\}/&\xe2\x80\x8b/'",
        "fold -w 64 | iconv -t UTF-16",
    };
    for (const char *const *type = (const char *const[]){"ed25519", "ecdsa", "rsa -b 1024", NULL}; *type; type++) {
        const char *blob =
            run_shell("rm -f key*; ssh-keygen -q -t %s -N '' -C ann@home -f key; cut -d' ' -f2 key.pub | tr -d '\\n'",
                      *type)
                .out;
        for (size_t i = 0; i < COUNT_OF(changes); i++) {
            struct public_key key;
            struct error error = {""};
            run_shell("%s <key.pub >given", changes[i]);
            ck_assert_msg(keys_load("given", &key, &error), "%s, %s: %s", *type, changes[i], error.text);
            ck_assert_str_eq(key.blob, blob);
        }
    }
    const char *line = run_shell("bones invite Ann key.pub").out;
    assert_contains(line, "ssh-rsa");
    ck_assert_str_eq(run_shell("bones invite Ann $(cat key.pub)").out, line);
    ck_assert_str_eq(run_shell("bones invite Ann \"$(ssh-keygen -e -f key.pub)\"").out, line);
    const char *refusal = run_shell("bones invite Ann \"$(cat key)\"").err;
    assert_contains(refusal, "private key");
    assert_lacks(refusal, "BEGIN");
}
END_TEST

START_TEST(the_line_names_the_path_that_was_run)
{
    make_key("key");
    assert_status(run_shell("mkdir bin deep && ln -s '%s' bin/bones && ln -s bin current", BONES_PROGRAM), 0);
    static const char *const ways[][2] = {{"bin/bones", "bin"},
                                          {"PATH=$PWD/current bones", "current"},
                                          {"cd current && ./bones", "current"},
                                          {"cd deep && ../bin/bones", "bin"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct phrase expected = say("command=\"%s/%s/bones gate", getenv("HOME"), ways[i][1]);
        assert_contains(run_shell("%s invite Ann ~/key.pub", ways[i][0]).out, expected.text);
    }
}
END_TEST

START_TEST(a_port_from_the_ssh_session_is_called_that_and_a_given_one_is_remembered)
{
    make_key("key");
    setenv("SSH_CONNECTION", "192.0.2.1 50000 192.0.2.2 2200", 1);
    assert_contains(run_shell("bones invite Ann key.pub --address games.example").err,
                    "Port 2200 is where this SSH session arrived");
    assert_lacks(run_shell("bones invite Ann key.pub --port 443").err, "SSH session");
    const char *later = run_shell("bones invite Ann key.pub").err;
    assert_contains(later, "-p 443 ");
    assert_contains(later, "@games.example");
}
END_TEST

START_TEST(a_shell_that_would_give_a_guest_something_else_is_found_out)
{
    static const char *const shells[][2] = {
        {"bash", ".bashrc"}, {"zsh", ".zshenv"}, {"fish", ".config/fish/config.fish"}, {"tcsh", ".cshrc"}};
    static const char *const start_ups[][2] = {
        {"true", NULL}, {"exec true", "did not run"}, {"echo my secrets", "print something"}};
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        const char *shell = run_shell("command -v %s | tr -d '\\n'", shells[i][0]).out;
        for (size_t k = 0; k < COUNT_OF(start_ups) && shell[0] != '\0'; k++) {
            struct error error = {""};
            run_shell("mkdir -p .config/fish; echo '%s' >%s", start_ups[k][0], shells[i][1]);
            ck_assert_msg(login_shell_check(shell, &error) == (start_ups[k][1] == NULL), "%s: %s", shell, error.text);
            assert_contains(error.text, start_ups[k][1] != NULL ? start_ups[k][1] : "");
        }
    }
    make_key("key");
    write_file(".bashrc", "[ -n \"$SSH_CONNECTION\" ] && [ -t 0 ] && cat\n");
    struct error error;
    ck_assert(!login_shell_check("/bin/bash", &error));
    assert_contains(error.text, "such as tmux");
    if (strstr(getpwuid(geteuid())->pw_shell, "/bash") == NULL)
        return;
    assert_contains(run_shell("echo 'exec true' >.bashrc; bones invite Ann key.pub").err, "Warning: the log-in shell");
    assert_lacks(run_shell("rm .bashrc; bones invite Ann key.pub").err, "Warning");
}
END_TEST

START_TEST(root_leaves_an_accounts_files_in_its_hands)
{
    if (!faults_have_root())
        return;
    make_key("key");
    assert_status(run_shell("mkdir -p old/.ssh new && echo '# own' >old/.ssh/authorized_keys && echo 'touch ran' "
                            ">.bashrc && chown -R nobody old new"),
                  0);
    struct run run = run_shell("bones invite Ann key.pub --install --keys-file old/.ssh/authorized_keys");
    assert_status(run, 0);
    assert_contains(run.err, " nobody@");
    assert_contains(run.err, "Warning: guests log in as nobody");
    assert_status(run_shell("bones invite --withdraw Ann --keys-file old/.ssh/authorized_keys"), 0);
    assert_status(
        run_shell("unset BONES_HOME; HOME=$PWD/new bones invite Ann key.pub --install --address games.example"), 0);
    ck_assert_str_eq(run_shell("find old new ! -user nobody; find . -name ran").out, "");
    assert_contains(read_file("new/.ssh/authorized_keys"), "/new/.local/state/bones ");
}
END_TEST

START_TEST(installing_keeps_the_file_and_refuses_a_listed_key)
{
    make_key("own");
    make_key("old");
    assert_status(run_shell("mkdir .ssh && (printf '# '; cat old.pub; printf 'no-pty '; tr -d '\\n' <own.pub) >real && "
                            "chmod 640 real && ln -s ../real " KEYS " && cp real before"),
                  0);
    struct run run = run_shell("bones invite South own.pub");
    assert_status(run, 1);
    assert_contains(run.err, "authorized_keys:2: this key is already listed");
    invite("South");
    assert_status(run_shell("bones invite South old.pub --install"), 0);
    assert_contains(run_shell("bones invite West South.pub --install").err, "already listed");
    ck_assert_str_eq(run_shell("stat -c %%a real; wc -l <real; cut -s -d'\"' -f2 real | uniq | wc -l").out,
                     "640\n4\n1\n");

    assert_status(run_shell("bones invite --withdraw south && test -L " KEYS " && echo >>before && cmp before real"),
                  0);
    assert_contains(run_shell("bones invite --withdraw South").err, "nobody called");
    assert_status(run_shell("bones invite East old.pub --install --keys-file new/keys"), 0);
    ck_assert_str_eq(run_shell("stat -c %%a new new/keys").out, "700\n600\n");
    assert_contains(run_shell("bones invite West old.pub").err, "already invited, as East");
}
END_TEST

START_TEST(withdrawing_ends_connections_and_a_reused_name_inherits_nothing)
{
    const char *gate = invite("South");
    struct remote *north = host_table(host_identity("North"), "t", "game=train|players=2|speed=instant");
    assert_status(run_shell("SSH_ORIGINAL_COMMAND='play --rounds 1' %s", gate), 0);
    assert_status(run_shell("mkfifo silence; for command in 'join t' 'play draw'; do (SSH_ORIGINAL_COMMAND=$command %s "
                            "<>silence; echo ended >>ends) >>out 2>&1 & done",
                            gate),
                  0);
    PUMP_UNTIL(scene_is_ready(scene_of(north)) && strstr(read_file("out"), "Draw") != NULL);
    assert_contains(run_shell("bones invite --withdraw South").err, "Connections ended: 2");
    PUMP_UNTIL(strcmp(run_shell("cat ends").out, "ended\nended\n") == 0);
    assert_contains(run_shell("%s", gate).err, "withdrawn");

    const char *namesake = invite("South");
    assert_contains(run_shell("SSH_ORIGINAL_COMMAND='join t' %s", namesake).err, "every seat");
    assert_contains(run_shell("SSH_ORIGINAL_COMMAND=saves %s", namesake).out, "no unfinished match");
    PUMP_UNTIL((move_if_asked(north), shows_phase(north, PHASE_BETWEEN)));
}
END_TEST

START_TEST(the_list_may_be_empty)
{
    struct run run = run_shell("bones invite --list --keys-file keys");
    assert_status(run, 0);
    ck_assert_str_eq(run.err, "Nobody is invited yet.\n");
}
END_TEST

START_TEST(a_kit_is_secret_and_is_made_whole_or_not_at_all)
{
    make_key("host");
    struct run run =
        run_shell("bones invite 'A & %%B%%' --kit kit --host-key host --address games.example.org --port 2222");
    assert_status(run, 0);
    assert_contains(run.out, "restrict,pty,command=");
    for (const char *const *part =
             (const char *const[]){"works only once you append", "is a secret", "--withdraw", "not been run", NULL};
         *part; part++)
        assert_contains(run.err, *part);
    ck_assert_str_eq(run_shell("cd kit; ls; find . -perm /077; grep -l 'A & ' play.*").out,
                     "message.txt\nphone.key\nphone.txt\nplay.cmd\nplay.command\nplay.sh\n");
    assert_contains(read_file("kit/phone.txt"), "Host: games.example.org\n  Port: 2222\n");
    assert_contains(read_file("kit/phone.txt"), run_shell("ssh-keygen -lf host.pub | cut -d' ' -f2 | tr -d '\\n'").out);
    // The key that the batch file echoes is the invited one.
    assert_contains(run.out, run_shell("umask 077; sed -n '/BEGIN/,/END OPEN/s/^echo \\(.*\\)\\r$/\\1/p' kit/play.cmd "
                                       ">key; ssh-keygen -yf key | cut -d' ' -f2 | tr -d '\\n'")
                                 .out);
    assert_status(run_shell("test -s key && ! grep -qv \"$(printf '\\r')$\" kit/play.cmd"), 0);

    assert_contains(run_shell("bones invite West --kit kit --host-key host").err, "is already there");
    assert_contains(run_shell("bones invite West --kit new --host-key none").err, "cannot read none");
    assert_status(run_shell("bones invite West --kit new --host-key host --address 'a;b'"), 2);
    assert_status(run_shell("bones invite West --kit new --host-key host --keys-file . --install"), 1);
    ck_assert_str_eq(run_shell("ls new; bones invite --list | grep West").out, "");
    assert_status(run_shell("bones invite West --kit new --host-key host && grep -q 'Port 2222' new/play.sh"), 0);
}
END_TEST

START_TEST(the_host_is_asked_once_by_the_menu_or_the_command)
{
    make_key("host");
    struct pty *pty = pty_start(80, 24, "exec bones");
    pty_click_text(pty, "Invite someone");
    pty_wait_for(pty, "What should the others call you?");
    pty_send(pty, "North\rme@example.org\r");
    pty_wait_for(pty, "with no user");
    pty_send(pty, "\033");
    pty_wait_for(pty, "Your name        North");
    pty_free(pty);

    pty = pty_start(100, 40,
                    "bones invite South --kit south --host-key host; bones invite West --kit west --host-key host");
    pty_wait_for(pty, "By what address");
    pty_send(pty, "games.example.org\r2222\r");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
    assert_contains(read_file("config"), "name = North\naddress = games.example.org\nport = 2222\n");
    assert_contains(read_file("west/play.sh"), "HostName games.example.org\nPort 2222\n");

    pty = pty_start(80, 24, "exec bones");
    pty_click_text(pty, "Invite someone");
    pty_click_text(pty, "West");
    pty_click_text(pty, "Yes");
    pty_wait_gone(pty, "West");
    pty_free(pty);
    assert_lacks(run_shell("bones invite --list").out, "West");
}
END_TEST

TEST_SUITE(a_key_is_found_however_it_was_sent, the_line_names_the_path_that_was_run,
           a_port_from_the_ssh_session_is_called_that_and_a_given_one_is_remembered,
           a_shell_that_would_give_a_guest_something_else_is_found_out, root_leaves_an_accounts_files_in_its_hands,
           a_kit_is_secret_and_is_made_whole_or_not_at_all, the_host_is_asked_once_by_the_menu_or_the_command,
           the_list_may_be_empty, the_line_pins_the_program_and_the_folder, it_takes_exactly_one_bare_public_key,
           installing_keeps_the_file_and_refuses_a_listed_key,
           withdrawing_ends_connections_and_a_reused_name_inherits_nothing)
