// What changes a match besides its moves: a take-back, an early end, a night's rest, and a late arrival.
#include "support/run.h"
#include "support/suite.h"
#include "support/wire.h"

#define BLOCK "game=block|speed=instant|seed=4|rule-target=900|" // North leads

START_TEST(a_slip_is_taken_back_only_with_the_others_word)
{
    struct two_seats pair = sit_two(BLOCK "players=2");
    struct bone_set hand = reader_view(scene_of(pair.north)->reader).hand;
    PUMP_UNTIL(move_if_asked(pair.north));
    ask_when_offered(pair.north, REQUEST_UNDO);
    ask_when_offered(pair.south, REQUEST_REFUSE);
    PUMP_UNTIL(strstr(chat_of(pair.north), "South said no") != NULL &&
               !scene_offers(scene_of(pair.south), REQUEST_AGREE));
    ck_assert_int_eq(turns_of(pair.north), 1);

    ask_when_offered(pair.north, REQUEST_UNDO);
    PUMP_UNTIL(scene_offers(scene_of(pair.south), REQUEST_AGREE));
    crash_under(pair.south);
    ask_when_offered(pair.south, REQUEST_AGREE);
    PUMP_UNTIL(turns_of(pair.south) == 0 && scene_offers(scene_of(pair.north), REQUEST_MOVE));
    crash_under(pair.north);
    ck_assert_int_eq(turns_of(pair.north), 0);
    ck_assert(set_is_empty(set_without(hand, reader_view(scene_of(pair.north)->reader).hand)));
    play_until(pair.north, pair.south, PHASE_BETWEEN);
    assert_status(run_shell("bones record t | bones check -"), 0);
}
END_TEST

START_TEST(nothing_is_taken_back_once_a_hidden_bone_is_seen)
{
    struct two_seats pair = sit_two(BLOCK "players=2");
    PUMP_UNTIL(move_if_asked(pair.north));
    ask_when_offered(pair.north, REQUEST_UNDO);
    PUMP_UNTIL(scene_offers(scene_of(pair.south), REQUEST_AGREE) && move_if_asked(pair.south));
    PUMP_UNTIL(strstr(chat_of(pair.north), "your request has lapsed") != NULL && turns_of(pair.north) == 2);
    ck_assert(!scene_offers(scene_of(pair.north), REQUEST_UNDO));

    struct wire *north = wire_greet(host_identity("North"));
    wire_say(north, "join|name=t|since=%lld\npropose|match=1|round=1|turns=2|edits=0|text=take-back",
             (long long)protocol_stamp());
    assert_contains(wire_expect(north, "refused"), "no-take-back");
    wire_say(north, "agree|proposer=1|text=take-back");
    assert_contains(wire_expect(north, "refused"), "too-late");

    struct history history = {.count = 3,
                              .turns = {{1, {.kind = MOVE_PLAY}, MOVER_SEAT},
                                        {0, {.kind = MOVE_DRAW}, MOVER_SEAT},
                                        {0, {.kind = MOVE_PLAY}, MOVER_SEAT}}};
    ck_assert_int_eq(history_slip(&history, 0), 2);
    history.turns[2].by = MOVER_STAND_IN;
    ck_assert_int_eq(history_slip(&history, 0), 3);
    history.count = 2;
    ck_assert_int_eq(history_slip(&history, 0), 2);
}
END_TEST

START_TEST(a_move_from_before_a_take_back_is_too_late)
{
    struct two_seats pair = sit_two(BLOCK "players=2");
    PUMP_UNTIL(move_if_asked(pair.north));
    ask_when_offered(pair.north, REQUEST_UNDO);
    ask_when_offered(pair.south, REQUEST_AGREE);
    PUMP_UNTIL(move_if_asked(pair.north));
    PUMP_UNTIL(turns_of(pair.north) == 1);
    struct wire *south = wire_greet(pair.guest);
    wire_say(south, "join|name=t|since=%lld\nmove|match=1|round=1|turns=1|edits=0|text=pass",
             (long long)protocol_stamp());
    assert_contains(wire_expect(south, "refused"), "too-late");
}
END_TEST

START_TEST(an_early_end_waits_for_the_absent_and_counts_the_finished_rounds)
{
    struct two_seats pair = sit_two("game=train|players=2|rule-set=6|speed=instant|seed=11");
    ck_assert(!scene_offers(scene_of(pair.north), REQUEST_END));
    play_until(pair.north, pair.south, PHASE_BETWEEN);
    struct table_status after_one = *remote_status(pair.north);
    drop_link(pair.south);
    ask_when_offered(pair.north, REQUEST_CONTINUE);
    PUMP_UNTIL(shows_phase(pair.north, PHASE_PLAYING));
    ask_when_offered(pair.north, REQUEST_END);
    PUMP_UNTIL(remote_status(pair.north)->undecided == 2);
    crash_under(pair.north);
    ck_assert_int_eq(remote_status(pair.north)->stage, TABLE_PLAYING);

    pair.south = join_table(pair.guest, "t");
    ask_when_offered(pair.south, REQUEST_AGREE);
    PUMP_UNTIL(shows_phase(pair.north, PHASE_OVER) && shows_phase(pair.south, PHASE_OVER));
    crash_under(pair.north);
    ck_assert_mem_eq(remote_status(pair.north)->scores, after_one.scores, sizeof after_one.scores);
    const char *record = run_shell("bones record t | tee record; bones check record").out;
    assert_contains(record, "rule rounds 1\n");
    assert_contains(record, "note ended-early\n");
    assert_contains(record, "1 match, 1 finished");
    assert_lacks(record, "round 2");
    assert_contains(run_shell("bones stats --json").out, "\"matches\": 1");
    ck_assert_str_eq(run_shell("bones standings --json | grep -c '\"matches\": 1,'").out, "2\n");

    link_ask(remote_link(pair.north), REQUEST_REMATCH);
    PUMP_UNTIL(shows_phase(pair.north, PHASE_PLAYING));
    ck_assert_int_eq(reader_position(scene_of(pair.north)->reader)->rules.rounds, 7);
}
END_TEST

START_TEST(a_table_that_stops_for_the_night_deals_only_when_told_to)
{
    struct two_seats pair = sit_two(BLOCK "players=2");
    ask_when_offered(pair.south, REQUEST_REST);
    play_until(pair.north, pair.south, PHASE_BETWEEN);
    crash_under(pair.north);
    ck_assert(!scene_offers(scene_of(pair.north), REQUEST_CONTINUE));
    assert_contains(run_shell("bones tables").out, "round 1 is over, stopped for the night since ");

    drop_link(pair.north);
    struct run run = run_shell("yes '' | bones join t --name North --plain");
    assert_contains(run.out, "Type playon to deal, or quit [quit]:");
    assert_lacks(run.out, "round 2");
    pair.north = join_table(host_identity("North"), "t");
    ask_when_offered(pair.north, REQUEST_PLAY_ON);
    PUMP_UNTIL(shows_phase(pair.north, PHASE_PLAYING) && scene_offers(scene_of(pair.south), REQUEST_CONTINUE));
    ck_assert(!remote_status(pair.north)->resting);
}
END_TEST

START_TEST(a_late_arrival_takes_a_computers_seat_and_sees_only_its_hand)
{
    struct remote *north =
        host_table(host_identity("North"), "t",
                   "game=train|players=4|rule-set=9|rule-rounds=1|speed=instant|seed=5|player2=exec:" BONES_PROGRAM
                   " engine|player3=greedy|player4=greedy");
    PUMP_UNTIL(turns_of(north) > 12 ? scene_offers(scene_of(north), REQUEST_MOVE) : (move_if_asked(north), false));
    assert_contains(run_shell("bones join t --seat 2 --name Early --plain").err, "seat 2 is not free");
    struct remote *late = join_table(guest_identity("Late"), "t");
    crash_under(late);
    const struct reader *view = scene_of(late)->reader;
    ck_assert_int_eq(view->record.you, 2);
    for (uint8_t seat = 0; seat < 4; seat++)
        ck_assert_int_eq(set_count(view->now.known.hands[seat]), seat == 2 ? reader_position(view)->held[2] : 0);
    for (int i = 0; i < view->now.history.count; i++)
        ck_assert_int_eq(view->now.history.turns[i].by,
                         view->now.history.turns[i].seat == 2 ? MOVER_STAND_IN : MOVER_SEAT);
    play_until(north, late, PHASE_OVER);
    assert_contains(chat_of(north), "Late took over from Wren");
    const char *record = run_shell("bones record t | tee record; bones check record").out;
    assert_contains(record, "seat 3 Late\nplayer 4 greedy\n");
    assert_contains(record, "note moved-by stand-in\n3 ");
    assert_contains(record, "1 match, 1 finished");
    assert_contains(run_shell("bones standings --json").out, "\"name\": \"Late\"");
}
END_TEST

START_TEST(a_host_who_takes_a_name_keeps_their_seat)
{
    host_identity("North");
    assert_status(run_shell("bones host block --table t --players 2 --seat 2=greedy --seed 4 --plain"), 0);
    write_file("config", "name = North\n");
    assert_status(run_shell("bones join t --plain"), 0);
    assert_lacks(run_shell("bones tables").out, "North");
}
END_TEST

TEST_SUITE(a_slip_is_taken_back_only_with_the_others_word, nothing_is_taken_back_once_a_hidden_bone_is_seen,
           a_move_from_before_a_take_back_is_too_late, an_early_end_waits_for_the_absent_and_counts_the_finished_rounds,
           a_table_that_stops_for_the_night_deals_only_when_told_to,
           a_late_arrival_takes_a_computers_seat_and_sees_only_its_hand, a_host_who_takes_a_name_keeps_their_seat)
