// Every byte that the server sends is searched for bones that its reader may not know yet.
#include "base/rng.h"
#include "record/load.h"
#include "record/notation.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/wire.h"

#include <ctype.h>
#include <stdlib.h>

#define SEED "8675309123"

struct client {
    struct wire *wire;
    struct reader *reader;
    struct table_status table;
};

// Reads up to the next summary, following the view.
static void client_listen(struct client *client)
{
    static const char mark[] = "view\ttext=";
    const char *line;
    while (strncmp(line = wire_expect(client->wire, ""), "table\t", strlen("table\t")) != 0)
        if (strncmp(line, mark, strlen(mark)) == 0)
            ck_assert_msg(reader_line(client->reader, line + strlen(mark), NULL), "%s", line);
    struct message message;
    ck_assert(message_parse(&message, client->wire->line.bytes, strlen(line), NULL));
    ck_assert(table_status_parse(&client->table, &message, NULL));
}

// Moves, after arranging its hand in a way that would give it away.
static void client_move(const struct client *client, struct rng *rng)
{
    struct view view = reader_view(client->reader);
    struct moment at = client->table.moment;
    struct move_list legal;
    position_moves(view.position, view.hand, &legal);
    struct buffer hand = {0};
    FOR_EACH_BONE (bone, view.hand)
        buffer_printf(&hand, " %s", bone_name(bone).text);
    if (at.turns < 10)
        wire_say(client->wire, "order|match=1|round=%d|text=%s", at.round, hand.bytes);
    wire_say(client->wire, "move|match=1|round=%d|turns=%d|text=%s", at.round, at.turns,
             move_name(&view.position->rules, legal.moves[rng_below(rng, legal.count)]).text);
    buffer_free(&hand);
}

static void play_match(struct client *clients, size_t count)
{
    struct rng rng = {1};
    while (clients[0].table.stage != TABLE_OVER) {
        struct table_status before = clients[0].table;
        for (size_t i = 0; i < count; i++)
            while (!moment_equals(clients[i].table.moment, before.moment) && clients[i].table.you == before.turn &&
                   before.turn != NO_SEAT)
                client_listen(&clients[i]);
        if (before.stage == TABLE_PLAYING && before.turn == NO_SEAT)
            wire_say(clients[0].wire, "continue|match=1|round=%d|turns=%d", before.moment.round, before.moment.turns);
        else if (before.turn < 2)
            client_move(&clients[before.turn], &rng);
        while (moment_equals(clients[0].table.moment, before.moment))
            client_listen(&clients[0]);
    }
    for (size_t i = 0; i < count; i++)
        while (clients[i].table.stage != TABLE_OVER)
            client_listen(&clients[i]);
}

// What a seat may know, worked out from the whole record and not by the censor.
struct knower {
    const struct record *whole;
    uint8_t seat;
    struct playback now;
    const struct round_record *round;
};

static void knower_follow(struct knower *knower, const char *line)
{
    static const char mark[] = "view\ttext=";
    if (strncmp(line, mark, strlen(mark)) != 0)
        return;
    const char *text = line + strlen(mark);
    if (strncmp(text, "round ", strlen("round ")) == 0) {
        knower->round = knower->round == NULL ? knower->whole->rounds : knower->round + 1;
        playback_seek(&knower->now, knower->round, 0);
    } else if (isdigit((unsigned char)text[0])) {
        playback_step(&knower->now, knower->round);
    }
}

// Two numbers with a mark between them, which "42-family" is not.
static bool is_spelled_as_a_bone(const char *text)
{
    const char *mark = text + strspn(text, "0123456789");
    return strspn(mark, "-|:/") > 0 && isdigit((unsigned char)mark[1]);
}

static int knower_check_line(const struct knower *knower, const char *line)
{
    const struct referee *referee = &knower->now.known;
    if (knower->round != NULL && referee->position.phase != PHASE_PLAYING)
        return 0;
    struct bone_set known = referee->position.played;
    if (knower->seat != NO_SEAT)
        known = set_or(known, referee->hands[knower->seat]);
    if (knower->seat != NO_SEAT && (referee->discarders >> knower->seat & 1) != 0)
        set_add(&known, referee->discard);
    int bones = 0;
    for (const char *at = line; *at != '\0'; at++) {
        const char *rest = at;
        uint8_t bone = 0, first = 0;
        if ((at > line && isalnum((unsigned char)at[-1])) || !isdigit((unsigned char)*at) ||
            !is_spelled_as_a_bone(at) || !notation_bone(&rest, MAX_NUMBER, &bone, &first, NULL))
            continue;
        if (!set_has(known, bone))
            ck_abort_msg("seat %d was sent %s in: %s", knower->seat + 1, bone_name(bone).text, line);
        bones++;
    }
    if (knower->round != NULL)
        assert_lacks(line, knower->round->sealed.salt);
    return bones;
}

static void check_transcript(const struct record *whole, uint8_t seat, struct wire *wire)
{
    struct knower *knower = calloc(1, sizeof *knower);
    *knower = (struct knower){.whole = whole, .seat = seat};
    int bones = 0;
    ck_assert_ptr_null(strstr(wire->heard.bytes, SEED));
    for (char *rest = wire->heard.bytes, *line; (line = strsep(&rest, "\n")) != NULL;) {
        knower_follow(knower, line);
        bones += knower_check_line(knower, line);
    }
    ck_assert_int_gt(bones, 10);
    ck_assert_ptr_eq(knower->round, record_last_round(whole));
    free(knower);
}

static void check_game(const char *game, const char *terms)
{
    struct client clients[3];
    for (size_t i = 0; i < 3; i++) {
        const char name[] = {(char)('A' + i), '\0'};
        clients[i] = (struct client){.wire = wire_greet(i == 0 ? host_identity(name) : guest_identity(name)),
                                     .reader = reader_new(false)};
        reader_line(clients[i].reader, "bones 1", NULL);
        if (i == 0)
            wire_say(clients[i].wire, "open|id=%s|name=%s|game=%s|speed=instant|rule-rounds=2|seed=" SEED "|%s",
                     id_new().text, game, game, terms);
        else
            wire_say(clients[i].wire, "%s|name=%s", i == 1 ? "join" : "watch", game);
        client_listen(&clients[i]);
    }
    play_match(clients, 3);
    assert_status(run_shell("bones record %s >whole.bones && ! grep " SEED " whole.bones", game), 0);
    struct reader *whole = record_load("whole.bones", NULL);
    for (uint8_t i = 0; i < 3; i++) {
        check_transcript(&whole->record, i < 2 ? i : NO_SEAT, clients[i].wire);
        reader_free(clients[i].reader);
    }
    reader_free(whole);
}

START_TEST(no_client_is_sent_a_hidden_bone)
{
    check_game("train", "players=3|rule-set=9|player3=greedy");
    check_game("chickenfoot", "players=3|rule-set=6|rule-hand=3|rule-engine=dealt|player3=random");
    check_game("fives", "players=2|rule-target=900");
    check_game("partners", "players=4|player3=greedy|player4=greedy|rule-target=900");
    check_game("42-family", "players=4|player3=greedy|player4=greedy|rule-target=900|rule-finish=all");
    check_game("moon", "players=3|player3=greedy|rule-target=900|rule-all-pass=forced");
}
END_TEST

START_TEST(the_lobby_and_the_record_hold_nothing_of_a_round_in_play)
{
    const struct identity *host = host_identity("North");
    struct remote *north = host_table(host, "t",
                                      "game=draw|players=2|rule-target=900|player2=exec:" BONES_PROGRAM
                                      " engine|speed=instant|seed=" SEED);
    PUMP_UNTIL((play_on(north), remote_status(north)->moment.round == 2 && remote_status(north)->turn == 0));
    struct wire *guest = wire_greet(guest_identity("South"));
    wire_say(guest, "list\nrecord|name=t");
    wire_expect(guest, "done");
    ck_assert_ptr_null(strstr(guest->heard.bytes, "engine"));
    wire_expect(guest, "done");
    for (const char *const *part = (const char *const[]){"round 2", SEED, "engine", "sealed-with", NULL}; *part; part++)
        assert_lacks(guest->heard.bytes, *part);
    assert_contains(guest->heard.bytes, "text=end ");
    ck_assert_uint_eq(scene_of(north)->chat.count, 0); // which would tell of a bot that failed
}
END_TEST

TEST_SUITE(no_client_is_sent_a_hidden_bone, the_lobby_and_the_record_hold_nothing_of_a_round_in_play)
