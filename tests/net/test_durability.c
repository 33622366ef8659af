// Crashes, failing disks, damaged files, and one server giving way to another.
#include "base/memory.h"
#include "net/client/server_call.h"
#include "net/guests/guests.h"
#include "net/protocol/address.h"
#include "profile/statistics.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/wire.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define TRAIN "game=train|players=2|rule-set=6|rule-rounds=2|speed=instant|seed=11"

static bool play_both(const struct two_seats *pair)
{
    play_on(pair->north);
    play_on(pair->south);
    return shows_phase(pair->north, PHASE_OVER) && shows_phase(pair->south, PHASE_OVER);
}

static int turns_told(struct remote *remote)
{
    return remote_status(remote)->moment.turns;
}

static int64_t matches_of(const struct home *home)
{
    struct statistics statistics;
    ck_assert(statistics_load(&statistics, home, NULL));
    int64_t matches = statistics.all.matches;
    statistics_free(&statistics);
    return matches;
}

static void wait_for_no_server(const struct identity *identity)
{
    PUMP_UNTIL(address_server(&identity->host) == 0);
}

// Each kill comes just after a move was sent, so it falls before, during or after the write.
START_TEST(a_match_outlasts_many_crashes_and_counts_once)
{
    struct two_seats pair = sit_two(TRAIN);
    for (int crash = 0; crash < 6; crash++) {
        struct moment before = remote_status(pair.north)->moment;
        PUMP_UNTIL(play_both(&pair) || !moment_equals(before, remote_status(pair.north)->moment));
        uint32_t north_epoch = scene_of(pair.north)->epoch, south_epoch = scene_of(pair.south)->epoch;
        before = remote_status(pair.north)->moment;
        usleep((useconds_t)crash * 200);
        kill_server();
        PUMP_UNTIL(scene_of(pair.north)->epoch > north_epoch && scene_of(pair.south)->epoch > south_epoch);
        ck_assert_int_ge(turns_told(pair.north), before.turns);
    }
    PUMP_UNTIL(play_both(&pair));
    ck_assert_uint_eq(scene_of(pair.north)->notice_count + scene_of(pair.south)->notice_count, 0);
    assert_status(run_shell("bones record t | bones check -"), 0);

    // As if the crash had come just after the results were added.
    assert_status(run_shell("bones serve --stop && sed -i 's/\tcredited=1//' tables/* && bones tables && "
                            "bones serve --stop && grep -q credited=1 tables/*"),
                  0);
    struct home guest;
    ck_assert(guests_home(&pair.host->host, &pair.guest->person.guest, &guest, NULL));
    ck_assert_int_eq(matches_of(&pair.host->host), 1);
    ck_assert_int_eq(matches_of(&guest), 1);
    assert_contains(run_shell("bones check guests/*/finished/*").out, "1 match, 1 finished");
    ck_assert_str_eq(run_shell("ls finished guests/*/finished | grep -c bones").out, "2\n");
}
END_TEST

START_TEST(a_failing_disk_pauses_the_table_and_nobody_is_told_the_move)
{
    struct two_seats pair = sit_two(TRAIN);
    assert_status(run_shell("mv tables aside && touch tables"), 0);
    PUMP_UNTIL(move_if_asked(pair.north) || move_if_asked(pair.south));
    PUMP_UNTIL(scene_of(pair.north)->trouble.text[0] != '\0' && scene_of(pair.south)->trouble.text[0] != '\0');
    ck_assert_str_eq(scene_of(pair.south)->trouble.text,
                     "the table is paused: the host's disk cannot save the table: Not a directory");
    struct remote *watcher = watch_table(pair.host, "t");
    for (struct remote **each = (struct remote *[]){pair.north, pair.south, watcher, NULL}; *each; each++) {
        ck_assert_int_eq(scene_of(*each)->reader->now.history.count, 0);
        ck_assert(!scene_offers(scene_of(*each), REQUEST_MOVE));
    }
    assert_status(run_shell("rm tables && mv aside tables"), 0);
    PUMP_UNTIL(turns_told(pair.north) == 1);
    ck_assert_str_eq(scene_of(pair.north)->trouble.text, "");
    PUMP_UNTIL(play_both(&pair));
}
END_TEST

START_TEST(a_seat_that_is_not_on_disk_is_not_called_kept)
{
    serve();
    struct remote *north = host_table(host_identity("North"), "old", "game=train|players=4");
    PUMP_UNTIL(remote_status(north) != NULL);
    assert_status(run_shell("mv tables aside && touch tables"), 0);
    static const char *const commands[] = {"join old --name South", "host draw --table new", "chat old hello"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct run run = run_shell("bones %s", commands[i]);
        assert_status(run, 1);
        assert_contains(run.err, "cannot save the table: Not a directory");
        assert_lacks(run.err, "is kept");
    }
}
END_TEST

START_TEST(a_server_makes_its_socket_and_lock_again)
{
    pid_t server = serve();
    struct two_seats pair = sit_two(TRAIN);
    assert_contains(run_shell("rm server/socket; bones tables").out, "Mexican Train");
    ck_assert_int_eq(address_server(&pair.host->host), server);
    assert_status(run_shell("mv server gone"), 0);
    PUMP_UNTIL(access("server/socket", F_OK) == 0);
    ck_assert_int_eq(address_server(&pair.host->host), server);
    PUMP_UNTIL(play_both(&pair));
    assert_status(run_shell("rm server/socket; bones serve --stop"), 0);
    ck_assert_int_eq(address_server(&pair.host->host), 0);
}
END_TEST

// Opening a named pipe to write waits for a reader, which is as stuck as a disk can be.
START_TEST(a_stuck_write_holds_up_only_its_own_table)
{
    struct two_seats pair = sit_two(TRAIN);
    assert_status(run_shell("cd tables && name=$(ls) && rm $name && mkfifo $name && ln $name ../pipe"), 0);
    PUMP_UNTIL(move_if_asked(pair.north) || move_if_asked(pair.south));
    struct remote *other = host_table(pair.host, "other", TRAIN "|player2=greedy");
    PUMP_UNTIL((play_on(other), shows_phase(other, PHASE_OVER)));
    ck_assert_int_eq(turns_told(pair.north) + turns_told(pair.south), 0);
    assert_contains(run_shell("cat pipe").out, "commit");
    PUMP_UNTIL(turns_told(pair.north) == 1);
}
END_TEST

START_TEST(a_damaged_file_spoils_only_its_own_table)
{
    struct two_seats pair = sit_two(TRAIN);
    struct remote *other = host_table(pair.host, "other", TRAIN "|player2=greedy");
    const struct id damaged = remote_status(other)->id;
    drop_link(other);
    drop_link(pair.north);
    drop_link(pair.south);
    assert_status(
        run_shell("bones serve --stop && cd tables && for file in *; do printf 'record\ttext=1 dr' >>$file; done"
                  " && sed -i 's/text=hand 2 /&9-9 /' %s.table && cp %s.table ../before"
                  " && printf '\\0\\377' >0000000000000000.table && mkfifo 1111111111111111.table"
                  " && printf 'bones-table\tversion=3\\ncommit\\n' >2222222222222222.table",
                  damaged.text, damaged.text),
        0);
    struct run tables = run_shell("bones tables");
    assert_contains(tables.out, "other: the table's file");
    assert_contains(tables.out, "needs a newer bones");
    assert_contains(scene_of(join_table(pair.host, "other"))->trouble.text, "is damaged: line ");
    pair.north = join_table(pair.host, "t");
    pair.south = join_table(pair.guest, "t");
    PUMP_UNTIL(play_both(&pair));
    assert_status(run_shell("cmp before tables/%s.table && bones close other", damaged.text), 0);
}
END_TEST

START_TEST(after_a_stop_clients_give_up_and_the_table_waits)
{
    struct two_seats pair = sit_two(TRAIN);
    PUMP_UNTIL(play_both(&pair) || turns_told(pair.north) >= 3);
    assert_status(run_shell("bones serve --stop"), 0);
    PUMP_UNTIL(scene_of(pair.north)->closed && scene_of(pair.south)->closed);
    assert_contains(scene_of(pair.south)->trouble.text, "the host stopped the server");
    ck_assert_int_eq(address_server(&pair.host->host), 0);

    // This one is between two attempts when the word comes.
    struct remote *again = join_table(pair.guest, "t");
    ck_assert_int_ge(turns_told(again), 3);
    kill_server();
    assert_status(run_shell("bones serve --stop"), 0);
    PUMP_UNTIL(scene_of(again)->closed);
    ck_assert_int_eq(address_server(&pair.host->host), 0);
}
END_TEST

START_TEST(a_newer_program_takes_over)
{
    struct two_seats pair = sit_two(TRAIN);
    PUMP_UNTIL(play_both(&pair) || turns_told(pair.north) >= 3);
    pid_t old = serve();
    assert_status(run_shell("cp %s newer && touch -d tomorrow newer", BONES_PROGRAM), 0);
    assert_contains(run_shell("./newer tables").out, "t: Mexican Train");
    pid_t newer = serve();
    ck_assert_int_ne(newer, old);
    PUMP_UNTIL(play_both(&pair));
    assert_status(run_shell("bones tables"), 0);
    ck_assert_int_eq(serve(), newer);

    struct wire *older = wire_dial(), *future = wire_dial();
    wire_say(older, "hello|protocol=0|name=x");
    assert_contains(wire_expect(older, "bye|kind=final"), "newer bones");
    wire_say(future, "hello|protocol=%d|unheard-of=1", PROTOCOL_VERSION + 1);
    wire_expect(future, "bye|kind=replaced");
}
END_TEST

START_TEST(the_server_is_private_detached_and_goes_when_idle)
{
    const struct identity *host = host_identity("North");
    pid_t server = serve();
    struct stat folder, socket;
    ck_assert(stat("server", &folder) == 0 && stat("server/socket", &socket) == 0);
    ck_assert_int_eq((folder.st_mode | socket.st_mode) & 077, 0);
    ck_assert_int_ne(getsid(server), getsid(0));
    kill(server, SIGHUP);
    ck_assert_int_eq(serve(), server);
    assert_contains(run_shell("bones serve").err, "already running");
    ck_assert(server_call_stop(host, NULL));
    assert_status(run_shell("bones serve --idle 1"), 0);
    wait_for_no_server(host);
}
END_TEST

START_TEST(a_home_may_be_too_long_for_a_socket_or_unusable)
{
    struct run run = run_shell("export BONES_HOME=\"$PWD/%0150d/it's here\"; bones tables && test -S "
                               "\"$BONES_HOME/server/socket\"; status=$?; bones serve --stop; exit $status",
                               0);
    assert_status(run, 0);
    run = run_shell("touch tables && bones tables");
    assert_status(run, 1);
    assert_contains(run.err, "the server cannot start: cannot read");
}
END_TEST

START_TEST(a_rematch_keeps_the_finished_rounds)
{
    struct two_seats pair = sit_two(TRAIN);
    assert_contains(run_shell("bones record t").err, "no round has finished");
    PUMP_UNTIL(play_both(&pair));
    const char *record = run_shell("bones record t").out;
    link_ask(remote_link(pair.north), REQUEST_REMATCH);
    PUMP_UNTIL(shows_phase(pair.north, PHASE_PLAYING));
    kill_server();
    ck_assert_str_eq(run_shell("bones record t").out, record);
    link_ask(remote_link(pair.south), REQUEST_REMATCH);
    PUMP_UNTIL(shows_phase(pair.south, PHASE_PLAYING));
    PUMP_UNTIL(play_both(&pair));
    assert_contains(run_shell("bones record t | bones check -").out, "2 matches, 2 finished");
    ck_assert_int_eq(matches_of(&pair.host->host), 2);
}
END_TEST

TEST_SUITE(a_seat_that_is_not_on_disk_is_not_called_kept, a_server_makes_its_socket_and_lock_again,
           a_match_outlasts_many_crashes_and_counts_once, a_failing_disk_pauses_the_table_and_nobody_is_told_the_move,
           a_stuck_write_holds_up_only_its_own_table, a_damaged_file_spoils_only_its_own_table,
           after_a_stop_clients_give_up_and_the_table_waits, a_newer_program_takes_over,
           the_server_is_private_detached_and_goes_when_idle, a_home_may_be_too_long_for_a_socket_or_unusable,
           a_rematch_keeps_the_finished_rounds)
