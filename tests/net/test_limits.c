// What the server refuses, and that a client which misbehaves troubles nobody else.
#include "base/file.h"
#include "base/memory.h"
#include "net/server/table_file.h"
#include "profile/saves.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/wire.h"
#include "text/typed_rules.h"

#include <stdlib.h>

static void play_a_match_meanwhile(void)
{
    struct remote *other =
        host_table(host_identity("Other"), "other", "game=block|players=2|player2=steady|rule-rounds=1|speed=instant");
    PUMP_UNTIL((play_on(other), shows_phase(other, PHASE_OVER)));
}

static void expect_refusal(const struct identity *identity, const char *request, const char *reason)
{
    struct wire *wire = wire_greet(identity);
    wire_say(wire, "%s", request);
    const char *answer = wire_expect(wire, "");
    assert_contains(answer, "refused");
    assert_contains(answer, reason);
    wire_hang_up(wire);
}

#define OPEN "open|id=0123456789abcdef|name=t|game=draw|players=2|"

START_TEST(the_server_itself_holds_a_guest_to_the_game)
{
    const struct identity *guest = guest_identity("South");
    expect_refusal(guest, OPEN "seed=1", "cannot seed");
    expect_refusal(guest, OPEN "player2=exec:touch ran", "only the built-in levels");
    expect_refusal(guest, OPEN "player2=master:ms=99999", "without options");
    expect_refusal(guest, OPEN "player2=oracle", "cannot play at a shared table");
    expect_refusal(guest, OPEN "speed=instant", "timing");
    expect_refusal(guest, OPEN "player1=steady", "seat 1");
    expect_refusal(guest, OPEN "player3=steady", "no seat 3");
    expect_refusal(guest, "open|id=../../escape|name=t|game=draw", "not an id");
    expect_refusal(guest, "stop", "only the host");
    expect_refusal(guest, "sweep", "only the host");
    expect_refusal(guest, "hello|protocol=99", "only then");
    expect_refusal(guest, "move|text=pass", "not at a table");
    expect_refusal(guest, "undo", "no request");

    struct wire *liar = wire_dial();
    wire_say(liar, "hello|protocol=1|name=North|guest=%s", guest->person.guest.text);
    ck_assert_str_eq(wire_open(liar, "../a b/#", "game=draw").names[0], "South");
    ck_assert_str_eq(run_shell("ls tables | grep -cx '[0-9a-f]*.table'").out, "1\n");
}
END_TEST

START_TEST(a_watcher_cannot_act)
{
    host_table(host_identity("North"), "t", "game=draw|players=2|player2=steady");
    struct wire *watcher = wire_greet(host_identity("North"));
    wire_say(watcher, "watch|name=t");
    ck_assert_int_eq(wire_expect_table(watcher, "stage=playing").you, NO_SEAT);
    for (const char *const *verb =
             (const char *const[]){"move", "continue", "rematch", "order", "leave", "start", "stand-in", NULL};
         *verb; verb++) {
        wire_say(watcher, "%s|match=1|round=1", *verb);
        assert_contains(wire_expect(watcher, "refused"), "a watcher cannot");
    }
}
END_TEST

START_TEST(long_and_garbled_lines_end_a_connection)
{
    const struct identity *guest = guest_identity("South");
    struct wire *longest = wire_greet(guest), *endless = wire_greet(guest);
    wire_say(longest, "%0*d", LIMIT_LINE_BYTES, 0);
    wire_expect(longest, "refused");
    char bytes[LIMIT_LINE_BYTES + 1];
    memset(bytes, 'x', sizeof bytes);
    ck_assert(file_write_all(endless->fd, bytes, sizeof bytes));
    assert_contains(wire_expect(endless, "bye|kind=final"), "at most 4096 bytes");
    ck_assert_ptr_null(wire_next(endless));

    const char *const garbled[] = {"chat|text=\033[2J", "chat|text=\xff", "chat|text=\xc2\x9b", "list|follow"};
    for (size_t i = 0; i < COUNT_OF(garbled); i++) {
        struct wire *wire = wire_greet(guest);
        wire_say(wire, "%s", garbled[i]);
        wire_expect(wire, "bye|kind=final");
    }
    struct wire *rude = wire_dial();
    wire_say(rude, "list");
    assert_contains(wire_expect(rude, "bye"), "hello");
    wire_dial(); // and one that never speaks
    play_a_match_meanwhile();
}
END_TEST

START_TEST(a_flood_is_refused_and_then_cut_off)
{
    struct wire *wire = wire_greet(guest_identity("South"));
    wire_open(wire, "t", "game=draw");
    wire_say(wire, "chat|text=%0*d", LIMIT_CHAT_CHARACTERS + 1, 0);
    assert_contains(wire_expect(wire, "refused"), "1 to 200 characters");
    struct buffer flood = {0};
    for (int i = 0; i < 2000; i++)
        buffer_add(&flood, "chat\ttext=again\n");
    file_write_all(wire->fd, flood.bytes, flood.length);
    buffer_free(&flood);
    assert_contains(wire_expect(wire, "refused"), "20 a second");
    assert_contains(wire_expect(wire, "bye|kind=final"), "too many messages");
    play_a_match_meanwhile();
}
END_TEST

// A stopped table with a long record, as the server would have left it.
static void write_long_table(size_t least_bytes)
{
    struct table_file *kept = calloc(1, sizeof *kept);
    struct header header = {.seats = {{.name = "North"}, {.player.kind = PLAYER_GREEDY}}};
    kept->terms = (struct table_terms){
        .name = "long", .setup = {.choice = {.game = GAME_DRAW, .players = 2}, .seats[1] = header.seats[1]}};
    kept->opener = kept->people[0] = (struct person){.name = "North"};
    kept->match = 1;
    ck_assert(rule_choice_set(&kept->terms.setup.choice, "target", "1000000", NULL));
    header.rules = terms_rules(&kept->terms);
    struct table *table = &kept->table;
    for (table_open(table, &header); table->text.length < least_bytes;)
        for (table_deal(table); table_position(table)->phase == PHASE_PLAYING;) {
            struct move_list legal;
            referee_moves(&table->referee, &legal);
            table_move(table, table_position(table)->turn, legal.moves[0], NULL);
        }
    struct buffer file = {0};
    buffer_add(&file, TABLE_FILE_PREAMBLE);
    table_file_write_state(kept, &file);
    table_file_write_record(kept, 0, &file);
    buffer_add(&file, TABLE_FILE_COMMIT);
    assert_status(run_shell("mkdir tables"), 0);
    write_file("tables/0123456789abcdef.table", file.bytes);
    buffer_free(&file);
    table_file_free(kept);
    free(kept);
}

START_TEST(a_record_stops_growing_and_a_stalled_reader_is_dropped)
{
    write_long_table(LIMIT_RECORD_BYTES);
    struct wire *north = wire_greet(host_identity("North"));
    wire_say(north, "join|name=long");
    struct moment at = wire_expect_table(north, "table|").moment;
    wire_say(north, "continue|match=1|round=%d|turns=%d", at.round, at.turns);
    wire_expect(north, "limit of 512 KiB");

    struct wire *stalled = wire_greet(guest_identity("South"));
    wire_say(stalled, "watch|name=long");
    wire_expect(north, "watchers=1");
    wire_say(stalled, "record|name=long\nrecord|name=long\nrecord|name=long\nrecord|name=long");
    ck_assert_int_eq(wire_expect_table(north, "table|").watchers, 0);
    play_a_match_meanwhile();
}
END_TEST

START_TEST(arranging_a_hand_cannot_fill_the_disk)
{
    struct wire *north = wire_greet(guest_identity("North"));
    wire_open(north, "t", "game=draw|players=2");
    join_table(host_identity("South"), "t");
    wire_expect(north, "stage=playing");
    for (int i = 0; i < 60; i++)
        wire_say(north, "order|match=1|round=1|text=6-6 5-5");
    wire_say(north, "chat|text=done");
    wire_expect(north, "done");
    ck_assert_str_eq(run_shell("bones serve --stop; cat tables/* | grep -c 'note order'").out, "32\n");
}
END_TEST

START_TEST(a_guest_has_only_so_many_tables_and_connections)
{
    const struct identity *guest = guest_identity("South");
    for (int i = 0; i < LIMIT_GUEST_TABLES; i++)
        wire_open(wire_greet(guest), (char[]){(char)('a' + i), '\0'}, "game=draw");
    expect_refusal(guest, OPEN "speed=fast", "a guest may have 5 tables");
    assert_status(run_shell("bones close a"), 0);
    wire_open(wire_greet(guest), "again", "game=draw");
    wire_open(wire_greet(guest_identity("West")), "another", "game=draw");

    const struct identity *eager = guest_identity("East");
    for (int i = 0; i < 2 * LIMIT_GUEST_CONNECTIONS; i++)
        wire_greet(eager);
    struct wire *extra = wire_dial();
    wire_say(extra, "hello|protocol=1|guest=%s", eager->person.guest.text);
    assert_contains(wire_expect(extra, "bye|kind=final"), "8 connections");
}
END_TEST

START_TEST(a_shared_match_makes_a_guests_oldest_finished_one_give_way)
{
    const struct identity *guest = guest_identity("South");
    assert_status(
        run_shell("cd guests/* && mkdir finished && for n in $(seq %d); do echo . >finished/$n.bones; done && "
                  "touch -t 202001010000 finished/7.bones",
                  GUEST_FINISHED_SAVES),
        0);
    struct remote *north = host_table(host_identity("North"), "t", "game=block|players=2|rule-rounds=1");
    play_until(north, join_table(guest, "t"), PHASE_OVER);
    ck_assert_str_eq(run_shell("cd guests/*/finished && ls | grep -c block; ls | wc -l; ls 7.*").out, "1\n200\n");
}
END_TEST

// More of them than there are threads for their kind. All but one sleep, to keep the test cheap.
START_TEST(long_thinks_hold_up_nobody)
{
    const struct identity *host = host_identity("North");
    struct remote *slow = host_table(
        host, "slow", "game=cuban|seed=3|player2=flat:playouts=1000000000|player3=greedy|player4=greedy|speed=instant");
    ck_assert_int_eq(remote_status(slow)->turn, 1); // with ten bones to choose from
    struct moment thinking = remote_status(slow)->moment;
    for (int i = 0; i < 9; i++)
        wire_open(wire_greet(host), (char[]){(char)('a' + i), '\0'},
                  "game=block|players=2|seed=2|player2=exec:sleep 100");
    play_a_match_meanwhile();
    ck_assert(moment_equals(remote_status(slow)->moment, thinking));
}
END_TEST

START_TEST(the_house_plays_on_for_a_bot_that_fails)
{
    struct remote *north =
        host_table(host_identity("North"), "t", "game=block|players=2|rule-rounds=1|speed=instant|player2=exec:exit 3");
    PUMP_UNTIL((play_on(north), shows_phase(north, PHASE_OVER)));
    assert_contains(chat_of(north), "steady plays on for it");
}
END_TEST

TEST_SUITE(the_server_itself_holds_a_guest_to_the_game, a_watcher_cannot_act, long_and_garbled_lines_end_a_connection,
           a_flood_is_refused_and_then_cut_off, a_record_stops_growing_and_a_stalled_reader_is_dropped,
           arranging_a_hand_cannot_fill_the_disk, a_guest_has_only_so_many_tables_and_connections,
           a_shared_match_makes_a_guests_oldest_finished_one_give_way, long_thinks_hold_up_nobody,
           the_house_plays_on_for_a_bot_that_fails)
