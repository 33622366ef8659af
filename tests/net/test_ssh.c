// The whole way in: OpenSSH's own server on a loopback port, with its own keys and folders, and its own clients.
#include "base/lock.h"
#include "support/pty.h"
#include "support/suite.h"
#include "support/visitor.h"
#include "support/wire.h"

#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define SSH "ssh -F client.conf"

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(fd >= 0 && bind(fd, (struct sockaddr *)&address, length) == 0 &&
              getsockname(fd, (struct sockaddr *)&address, &length) == 0);
    close(fd);
    return ntohs(address.sin_port);
}

// With a file of its own, neither program reads the machine's or the account's configuration.
static void write_configuration(int port)
{
    struct run run = run_shell(
        "printf '%%s\\n' 'ListenAddress 127.0.0.1:%d' \"HostKey $PWD/host\" \"AuthorizedKeysFile "
        "$PWD/.ssh/authorized_keys\" "
        "'PidFile none' 'StrictModes no' 'UsePAM no' 'PasswordAuthentication no' 'KbdInteractiveAuthentication no' "
        "'PermitUserRC no' 'PrintLastLog no' 'AcceptEnv LANG LC_* BONES_HOME' \"SetEnv HOME=$PWD\" >server.conf && "
        "printf '%%s\\n' 'HostName 127.0.0.1' 'Port %d' 'BatchMode yes' 'IdentitiesOnly yes' 'IdentityAgent none' "
        "'KexAlgorithms curve25519-sha256' 'HostKeyAlias test' 'GlobalKnownHostsFile /dev/null' "
        "\"UserKnownHostsFile $PWD/known\" >client.conf && echo test $(cat host.pub) >known",
        port, port);
    assert_status(run, 0);
}

// It ends with its terminal, and so with the test.
static struct pty *start_sshd(void)
{
    ck_assert_msg(access("/usr/sbin/sshd", X_OK) == 0 && (geteuid() != 0 || access("/run/sshd", F_OK) == 0),
                  "this needs openssh-server and /run/sshd, which ./bootstrap test provides");
    make_key("host");
    for (;;) {
        write_configuration(free_port());
        struct pty *sshd =
            pty_start(200, 50, "/usr/sbin/sshd -D -e -f \"$PWD/server.conf\" & trap 'kill $!' HUP TERM; wait");
        if (pty_wait_any(sshd, (const char *const[]){"Server listening", "already in use", NULL}) == 0)
            return sshd;
        pty_free(sshd);
    }
}

// sshd gives each terminal to the group "tty". Only root can, where /dev/pts does not do that by itself.
static bool sshd_can_make_terminals(void)
{
    struct pty *pty = pty_start(80, 24, "chgrp tty \"$(tty)\"");
    bool can = pty_wait_exit(pty) == 0 || geteuid() == 0;
    pty_free(pty);
    if (!can)
        puts("NOT TRIED: here sshd can make a terminal only for root");
    return can;
}

static void stop_sshd(struct pty *sshd)
{
    kill(sshd->pid, SIGTERM);
    pty_wait_exit(sshd);
    pty_free(sshd);
}

struct party {
    struct pty *clients[3]; // by seat
    struct remote *watcher;
    struct moment nudged;
    int64_t nudged_ms;
};

// Presses Enter for whoever is to play, and again if that comes to nothing. Returns the moves made so far.
static int party_play(struct party *party)
{
    const struct table_status *table = remote_status(party->watcher);
    for (size_t seat = 0; seat < 3; seat++)
        pty_read(party->clients[seat], 0);
    bool due = !moment_equals(table->moment, party->nudged) || clock_now_ms() - party->nudged_ms > 150;
    if (due && table->turn < 3) {
        pty_send(party->clients[table->turn], "\r");
        party->nudged = table->moment;
        party->nudged_ms = clock_now_ms();
    }
    return table->moment.turns;
}

static struct party party_gather(void)
{
    struct party party = {0};
    party.clients[0] = pty_start(80, 24,
                                 "exec " SSH " -t -i North test host train --table Sunday --players 4 --seat "
                                 "4=steady --rounds 1 --rule set=6 --rule opening=single --speed fast");
    pty_wait_for(party.clients[0], "Waiting for 2 more");
    party.clients[1] = pty_start(80, 24, "exec " SSH " -i South test");
    pty_wait_for(party.clients[1], "2 seats open");
    pty_send(party.clients[1], "\r");
    pty_wait_for(party.clients[0], "Waiting for 1 more");
    party.clients[2] = pty_start(120, 50, "exec " SSH " -T -i West test join Sunday");
    party.watcher = watch_table(host_identity("Host"), "Sunday");
    return party;
}

START_TEST(three_guests_and_a_computer_finish_a_match_through_two_kills)
{
    if (!sshd_can_make_terminals())
        return;
    invite("North");
    invite("South");
    invite("West");
    struct pty *sshd = start_sshd();
    struct party party = party_gather();
    const struct scene *scene = scene_of(party.watcher);

    PUMP_UNTIL(party_play(&party) >= 2);
    kill(party.clients[1]->pid, SIGKILL);
    pty_free(party.clients[1]);
    PUMP_UNTIL(scene->away == 1 << 1);
    party.clients[1] = pty_start(80, 24, "exec " SSH " -t -i South test join Sunday");
    PUMP_UNTIL(scene->away == 0);

    PUMP_UNTIL(party_play(&party) >= 5);
    uint32_t epoch = scene->epoch;
    kill_server();
    PUMP_UNTIL(scene->epoch > epoch && scene->away == 0);
    PUMP_UNTIL((party_play(&party), shows_phase(party.watcher, PHASE_OVER)));

    ck_assert_int_eq(pty_wait_exit(party.clients[2]), 0);
    assert_tells_winner(pty_screen(party.clients[2]));
    struct run run = run_shell(SSH " -i West test record Sunday | tee record | bones check -");
    assert_contains(run.out, "1 match, 1 finished");
    assert_contains(read_file("record"), "seat 1 North\nseat 2 South\nseat 3 West\nplayer 4 steady\n");
    assert_contains(run_shell(SSH " -i South test stats --json").out, "\"matches\": 1");

    assert_status(run_shell("bones invite --withdraw North"), 0);
    pty_wait_exit(party.clients[0]);
    assert_contains(run_shell(SSH " -i North test tables").err, "Permission denied");
    for (size_t seat = 0; seat < 3; seat++)
        pty_free(party.clients[seat]);
    stop_sshd(sshd);
}
END_TEST

static void make_kit(const char *folder, const char *host_key)
{
    assert_status(run_shell("bones invite South --kit '%s' --install --host-key %s --address 127.0.0.1 --port $(sed -n "
                            "'s/^Port //p' client.conf)",
                            folder, host_key),
                  0);
}

START_TEST(a_kit_is_all_that_a_guest_needs_and_explains_a_failure)
{
    host_identity("North");
    make_key("other");
    struct pty *sshd = start_sshd();
    make_kit("a kit", "host.pub");
    make_kit("wrong", "other");
    assert_status(run_shell("mkdir away 'tmp 100%%' && cp 'a kit/play.sh' away && rm -r 'a kit'"), 0);
    const char *play = "HOME=$PWD/away TMPDIR=\"$PWD/tmp 100%\" sh away/play.sh";
    assert_status(run_shell("%s host draw --table \"Sunday's best\" && %s chat \"Sunday's best\" 'say \"hi\"' '$(id)'",
                            play, play),
                  0);
    assert_contains(run_shell("bones chat \"Sunday's best\"").out, "South: say \"hi\" $(id)\n");
    assert_status(run_shell("%s join nowhere", play), 1);
    ck_assert_str_eq(run_shell("ls -A away tmp*").out, "away:\nplay.sh\n\ntmp 100%:\n");

    assert_contains(run_shell("wrong/play.sh tables").err, "not the one that invited you");
    assert_status(run_shell("bones invite --withdraw South"), 0);
    assert_contains(run_shell("%s tables", play).err, "may have been withdrawn");
    stop_sshd(sshd);
    struct run run = run_shell("%s tables", play);
    assert_status(run, 1);
    assert_contains(run.err, "refused the connection");
}
END_TEST

START_TEST(a_kit_welcomes_its_guest_and_brings_them_back_after_a_drop)
{
    if (!sshd_can_make_terminals())
        return;
    struct remote *north = host_table(host_identity("North"), "Sunday", "game=block|players=2|seed=4");
    struct pty *sshd = start_sshd();
    make_kit("kit", "host.pub");
    struct pty *pty = pty_start(80, 24, "DISPLAY= WAYLAND_DISPLAY= exec kit/play.sh");
    pty_wait_for(pty, "Welcome, South! There is a seat for you at \"Sunday\"");
    pty_send(pty, "\r");
    pty_wait_for(pty, "North to play");

    // The process that carries the connection is the gate's parent.
    const struct home *host = &host_identity("North")->host;
    pid_t gate = lock_holder(run_shell("printf %%s '%s'/guests/*/connection-1", host->state).out);
    ck_assert_int_gt(gate, 0);
    assert_status(
        run_shell("pid=%d; until ps -o comm= -p $pid | grep -q sshd; do pid=$(ps -o ppid= -p $pid); done; kill -9 $pid",
                  gate),
        0);
    pty_wait_for(pty, "The line dropped");
    ck_assert(!pty->alternate_screen && !pty->mouse_on && !pty->cursor_hidden);
    PUMP_UNTIL(move_if_asked(north));
    pty_wait_for(pty, "North led");
    assert_status(run_shell("bones serve --stop"), 0);
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    ck_assert(pty_is_restored(pty));
    pty_free(pty);
    stop_sshd(sshd);
}
END_TEST

START_TEST(odd_paths_survive_sshd_and_the_shell_and_the_server_outlives_a_logout)
{
    make_key("South");
    assert_status(run_shell("mkdir \"it's \\\"a\\\\\\\" \\$(b)!\" && cp %s it*/", BONES_PROGRAM), 0);
    assert_status(run_shell("cd it* && BONES_HOME=$PWD ./bones invite South ../South.pub --install"), 0);
    struct pty *sshd = start_sshd();
    struct run run = run_shell(SSH " -i South -o SetEnv=BONES_HOME=$PWD test host draw --table t");
    assert_status(run, 0);
    assert_status(run_shell("cd it* && ls tables/*.table && test ! -e ../tables"), 0);
    assert_contains(run_shell("cd it* && BONES_HOME=$PWD bones serve --idle 1").err, "already running");
    assert_contains(run_shell(SSH " -i South test 'echo $((6*7))'").err, "no command \"echo\"");
    assert_status(run_shell("cd it* && BONES_HOME=$PWD bones serve --stop"), 0);
    stop_sshd(sshd);
}
END_TEST

TEST_SUITE(a_kit_is_all_that_a_guest_needs_and_explains_a_failure,
           a_kit_welcomes_its_guest_and_brings_them_back_after_a_drop,
           three_guests_and_a_computer_finish_a_match_through_two_kills,
           odd_paths_survive_sshd_and_the_shell_and_the_server_outlives_a_logout)
