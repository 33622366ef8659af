// The waiting room, the opener's powers, coming back, and what each person closes for themselves.
#include "base/memory.h"
#include "net/client/listing.h"
#include "net/client/server_call.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/wire.h"
#include "text/table_words.h"

#define BLOCK "game=block|speed=instant|seed=7|"

static const struct position *position_of(struct remote *remote)
{
    return reader_position(scene_of(remote)->reader);
}

START_TEST(play_starts_when_the_seats_are_taken)
{
    struct remote *north = host_table(host_identity("North"), "Sunday", BLOCK "players=3|player2=greedy|no-aids=1");
    ck_assert_int_eq(remote_status(north)->stage, TABLE_WAITING);
    ck_assert_int_eq(table_status_open_seats(remote_status(north)), 1);
    struct remote *south = join_table(guest_identity("South"), "sunday");
    PUMP_UNTIL(scene_is_ready(scene_of(north)) && scene_is_ready(scene_of(south)));
    const struct record *record = &scene_of(south)->reader->record;
    ck_assert_int_eq(record->you, 2);
    ck_assert_str_eq(record->header.seats[0].name, "North");
    ck_assert(record->said_seeded && remote_status(south)->seeded && scene_of(south)->aids_forbidden);
    ck_assert(!scene_offers(scene_of(north), REQUEST_UNDO));
    ck_assert_int_eq(remote_status(join_table(guest_identity("Late"), "Sunday"))->you, 1);
    assert_contains(scene_of(join_table(guest_identity("Later"), "Sunday"))->trouble.text, "every seat");
    assert_contains(scene_of(join_table(guest_identity("Lost"), "Sundy"))->trouble.text, "did you mean Sunday?");
    assert_contains(scene_of(host_table(guest_identity("East"), "SUNDAY", "game=draw"))->trouble.text,
                    "already a table");
}
END_TEST

START_TEST(the_opener_starts_with_whoever_has_come_or_fills_the_seats)
{
    const struct {
        const char *fields;
        bool fill;
        uint8_t players, hand, computers;
    } cases[] = {
        {"game=train|players=8", false, 2, 15, 0},
        {"game=train|players=8|player8=greedy", false, 3, 15, 04},
        {"game=train|players=5", true, 5, 12, 034},
        {"game=partners", false, 4, 7, 014},
    };
    const struct identity *host = host_identity("North"), *guest = guest_identity("South");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char name[] = {(char)('a' + i), '\0'};
        struct remote *north = host_table(host, name, cases[i].fields), *south = join_table(guest, name);
        remote_start(south, true);
        PUMP_UNTIL(strstr(scene_of(south)->notice.text, "only North can") != NULL);
        remote_start(north, cases[i].fill);
        PUMP_UNTIL(scene_is_ready(scene_of(south)));
        ck_assert_int_eq(position_of(south)->rules.players, cases[i].players);
        ck_assert_int_eq(position_of(south)->rules.hand, cases[i].hand);
        ck_assert_int_eq(remote_status(south)->computers, cases[i].computers);
    }
}
END_TEST

START_TEST(the_openers_powers_pass_on)
{
    const struct identity *opener = guest_identity("North");
    struct remote *north = host_table(opener, "t", "game=train|players=4");
    struct remote *south = join_table(guest_identity("South"), "t");
    drop_link(north);
    PUMP_UNTIL(remote_status(south)->leader == 1 && scene_of(south)->away == 1);
    north = join_table(opener, "t");
    ck_assert_int_eq(remote_status(north)->you, 0);
    ck_assert_int_eq(remote_status(north)->leader, 0);
    remote_give_up_seat(north);
    PUMP_UNTIL(table_status_open_seats(remote_status(south)) == 3);
    remote_start(south, true);
    PUMP_UNTIL(scene_is_ready(scene_of(south)));
    kill_server();
    PUMP_UNTIL(scene_of(south)->epoch == 2);
    ck_assert_int_eq(remote_status(south)->computers, 015);
}
END_TEST

START_TEST(a_table_goes_when_it_is_closed_or_its_last_person_leaves)
{
    const struct identity *opener = guest_identity("North"), *other = guest_identity("South");
    struct remote *north = host_table(opener, "t", "game=draw"), *watcher = watch_table(other, "t");
    remote_give_up_seat(north);
    PUMP_UNTIL(scene_of(watcher)->closed);
    north = host_table(opener, "t", "game=draw");
    struct error error;
    ck_assert(!server_call_close_table(other, "t", &error));
    assert_contains(error.text, "only the host, or whoever opened");
    ck_assert(server_call_close_table(host_identity("Host"), "t", &error));
    PUMP_UNTIL(scene_of(north)->closed);
    ck_assert_str_eq(scene_of(north)->trouble.text, "Host closed the table");
    ck_assert(!remote_is_final(north));
    ck_assert_str_eq(run_shell("bones serve --stop && ls tables").out, "");
}
END_TEST

START_TEST(coming_back_takes_the_seat_from_a_lingering_connection)
{
    const struct identity *guest = guest_identity("South");
    host_table(host_identity("North"), "t", BLOCK "players=2");
    struct wire *lingering = wire_greet(guest);
    wire_say(lingering, "join|name=t|since=5");
    wire_expect(lingering, "stage=playing");
    struct remote *south = join_table(guest, "t");
    ck_assert_int_eq(scene_of(south)->reader->record.you, 1);
    assert_contains(wire_expect(lingering, "bye|kind=final"), "another connection");

    struct wire *returning = wire_greet(guest);
    wire_say(returning, "join|name=t|since=5");
    assert_contains(wire_expect(returning, "bye|kind=final"), "another connection");
    ck_assert(!scene_of(south)->closed);
    assert_contains(scene_of(join_table(host_identity("South"), "t"))->trouble.text, "every seat");
}
END_TEST

START_TEST(a_move_names_its_position)
{
    struct wire *north = wire_greet(host_identity("North")), *south = wire_greet(guest_identity("South"));
    wire_open(north, "t", "game=train|players=2|seed=1|rule-opening=single");
    wire_say(south, "join|name=t");
    struct table_status table = wire_expect_table(north, "stage=playing");
    struct wire *mover = table.turn == 0 ? north : south, *other = table.turn == 0 ? south : north;
    const char *deal = run_shell("cat tables/*").out;
    const char *twelve = strstr(strstr(deal, table.turn == 0 ? "hand 1" : "hand 2"), " 12-");
    int length = (int)strcspn(twelve + 1, " \n") + 1;

    wire_say(other, "move|match=1|round=1|text=draw");
    assert_contains(wire_expect(other, "refused"), "'s turn");
    wire_say(mover, "move|match=1|round=1|turns=1|text=play%.*s m", length, twelve);
    assert_contains(wire_expect(mover, "refused"), "too late");
    wire_say(mover, "move|match=1|round=1|text=play%.*s m\nmove|match=1|round=1|text=draw", length, twelve);
    assert_contains(wire_expect(mover, "refused"), "too late");
    wire_expect(other, "turns=1");
    wire_say(other, "move|match=1|round=1|text=draw");
    assert_contains(wire_expect(other, "refused"), "too late");
}
END_TEST

START_TEST(each_person_closes_their_own_summary)
{
    struct remote *north = host_table(host_identity("North"), "t", BLOCK "players=2|rule-rounds=2|rule-target=900");
    struct remote *south = join_table(guest_identity("South"), "t");
    play_until(north, south, PHASE_BETWEEN);
    link_ask(remote_link(north), REQUEST_CONTINUE);
    PUMP_UNTIL(shows_phase(north, PHASE_PLAYING) && remote_status(south)->moment.round == 2);
    ck_assert(shows_phase(south, PHASE_BETWEEN));
    kill_server();
    PUMP_UNTIL(scene_of(south)->epoch == 2 && scene_of(north)->epoch == 2);
    ck_assert(shows_phase(south, PHASE_BETWEEN));
    link_ask(remote_link(south), REQUEST_CONTINUE);
    ck_assert_int_eq(position_of(south)->round, 2);

    play_until(north, south, PHASE_OVER);
    link_ask(remote_link(south), REQUEST_REMATCH);
    PUMP_UNTIL(shows_phase(south, PHASE_PLAYING) && remote_status(north)->moment.match == 2);
    ck_assert(shows_phase(north, PHASE_OVER));
    assert_contains(chat_of(north), "South has started a rematch");
    link_ask(remote_link(north), REQUEST_REMATCH);
    ck_assert(shows_phase(north, PHASE_PLAYING) && !scene_of(north)->reader->record.said_seeded);
    PUMP_UNTIL((move_if_asked(north), move_if_asked(south), turns_of(north) > 1));
}
END_TEST

START_TEST(a_computer_stands_in_at_the_openers_word)
{
    const struct identity *guest = guest_identity("South");
    struct remote *north = host_table(host_identity("North"), "t", "game=train|players=2|speed=instant|seed=3");
    struct remote *south = join_table(guest, "t");
    PUMP_UNTIL((move_if_asked(north), scene_offers(scene_of(south), REQUEST_MOVE) && remote_status(north)->turn == 1));
    ck_assert(!scene_offers(scene_of(north), REQUEST_STAND_IN));
    drop_link(south);
    PUMP_UNTIL(scene_offers(scene_of(north), REQUEST_STAND_IN));
    int turns = turns_of(north);
    link_ask(remote_link(north), REQUEST_STAND_IN);
    PUMP_UNTIL(turns_of(north) > turns + 8 ? scene_offers(scene_of(north), REQUEST_MOVE)
                                           : (move_if_asked(north), false));
    assert_contains(chat_of(north), "until South is back");
    south = join_table(guest, "t");
    ck_assert_int_eq(remote_status(south)->stand_ins, 0);
    PUMP_UNTIL((move_if_asked(north), scene_offers(scene_of(south), REQUEST_MOVE)));
}
END_TEST

START_TEST(a_computer_stands_in_after_the_timer)
{
    int64_t opened_ms = clock_now_ms();
    struct remote *north = host_table(host_identity("North"), "t", BLOCK "players=2|timer=1");
    join_table(guest_identity("South"), "t");
    PUMP_UNTIL(scene_is_ready(scene_of(north)) && turns_of(north) > 0);
    ck_assert_int_ge(clock_now_ms() - opened_ms, 990);
    assert_contains(chat_of(north), "plays this turn for");
}
END_TEST

// The lead of a line game is forced, so the wait is the pace alone.
START_TEST(a_forced_move_waits_like_any_other)
{
    struct wire *north = wire_greet(host_identity("North")), *watcher = wire_greet(host_identity("Watcher"));
    int64_t opened_ms = clock_now_ms();
    struct table_status person = wire_open(north, "person", "game=block|players=2|player2=greedy|speed=instant|seed=4");
    struct table_status computer =
        wire_open(watcher, "computer", "game=block|players=2|player2=greedy|speed=fast|seed=2");
    ck_assert_int_eq(person.turn, 0);
    ck_assert_int_eq(computer.turn, 1);
    wire_expect(watcher, "turns=1");
    ck_assert_int_ge(clock_now_ms() - opened_ms, 390);
    wire_say(north, "chat|text=still here");
    wire_expect(north, "still here");
    assert_lacks(north->heard.bytes, "turns=1");
}
END_TEST

START_TEST(chat_and_the_arrangement_of_a_hand_are_kept)
{
    const struct identity *guest = guest_identity("South");
    struct remote *north = host_table(host_identity("North"), "t", BLOCK "players=2"), *south = join_table(guest, "t");
    PUMP_UNTIL(scene_is_ready(scene_of(south)));
    struct link *link = remote_link(south);
    chat_say(&link->scene.chat, "hi\033[2J\n1 pass\tx=y", NULL);
    struct hand_order order = {0};
    FOR_EACH_BONE (bone, reader_view(link->scene.reader).hand)
        order.bones[order.count++] = bone;
    link->kind->send(link, &(struct request){.kind = REQUEST_ORDER, .order = &order});
    drop_link(south);
    PUMP_UNTIL(scene_of(north)->away == 2 && scene_of(north)->chat.count > 0 &&
               strstr(run_shell("cat tables/*").out, "note order 2") != NULL);
    ck_assert_str_eq(chat_of(north), "South: hi?[2J 1 pass x=y\n");

    south = join_table(guest, "t");
    PUMP_UNTIL(scene_of(south)->reader->record.orders[1].count == order.count);
    ck_assert_mem_eq(scene_of(south)->reader->record.orders[1].bones, order.bones, order.count);
    ck_assert_int_eq(scene_of(north)->reader->record.orders[1].count, 0);
    ck_assert_uint_eq(scene_of(south)->chat.count, 1);
}
END_TEST

START_TEST(the_lobby_shows_the_tables_and_who_is_there)
{
    struct listing lobby;
    listing_open(&lobby, guest_identity("West"), true);
    ck_assert(listing_wait(&lobby, NULL));
    ck_assert_uint_eq(lobby.lobby.count, 0);
    ck_assert_str_eq(buffer_text(&lobby.lobby.people), "West");
    host_table(host_identity("North"), "Sunday", "game=train|players=4|player3=steady|rule-rounds=3|timer=120");
    watch_table(guest_identity("East"), "Sunday");
    PUMP_UNTIL((listing_pump(&lobby), lobby.lobby.count == 1 && lobby.lobby.tables[0].watchers == 1));
    struct buffer text = {0};
    table_words_stage(lobby.lobby.tables, &text);
    buffer_add(&text, " / ");
    table_words_seats(lobby.lobby.tables, &text);
    buffer_add(&text, " / ");
    table_words_terms(lobby.lobby.tables, &text);
    ck_assert_str_eq(text.bytes, "2 seats open / North, Wren (steady); 1 watching / "
                                 "rounds 3; 2 min a turn; hints and tracker allowed");
    buffer_free(&text);
    listing_close(&lobby);
}
END_TEST

TEST_SUITE(play_starts_when_the_seats_are_taken, the_opener_starts_with_whoever_has_come_or_fills_the_seats,
           the_openers_powers_pass_on, a_table_goes_when_it_is_closed_or_its_last_person_leaves,
           coming_back_takes_the_seat_from_a_lingering_connection, a_move_names_its_position,
           each_person_closes_their_own_summary, a_computer_stands_in_at_the_openers_word,
           a_computer_stands_in_after_the_timer, a_forced_move_waits_like_any_other,
           chat_and_the_arrangement_of_a_hand_are_kept, the_lobby_shows_the_tables_and_who_is_there)
