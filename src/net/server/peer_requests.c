#include "base/memory.h"
#include "net/guests/guests.h"
#include "net/server/tables.h"
#include "record/notation.h"

#include <string.h>

// A client that changes tables may be seen twice for a moment. The gate holds a guest to the stated limit.
enum { MOST_GUEST_PEERS = 2 * LIMIT_GUEST_CONNECTIONS };

static bool requests_identify(const struct hall *hall, const struct message *message, struct person *person,
                              struct error *error)
{
    const char *guest = message_text(message, "guest"), *name = message_text(message, "name");
    struct id id;
    if (guest[0] != '\0')
        return id_parse(guest, &id, error) && guests_find_id(hall->home, &id, person, error);
    strlcpy(person->name, name, sizeof person->name);
    return text_check_name(name, error);
}

static bool requests_admit(const struct hall *hall, const struct person *person, struct error *error)
{
    int own = 0;
    const struct peer *peer;
    if (person_is_guest(person))
        TAILQ_FOREACH (peer, &hall->peers, in_hall)
            own += !peer->leaving && person_equals(&peer->person, person);
    if (own >= MOST_GUEST_PEERS)
        return FAIL(error, "a guest may have %d connections open", LIMIT_GUEST_CONNECTIONS);
    return hall->peer_count <= LIMIT_CONNECTIONS ||
           FAIL(error, "the server has %d connections, which is its limit", LIMIT_CONNECTIONS);
}

// Every version must keep this message, its edition and the farewell "replaced": they are how a newer program takes
// over, whatever else it changes.
static bool requests_hello(struct peer *peer, const struct message *message, struct error *error)
{
    struct hall *hall = peer->hall;
    struct edition edition;
    if (!message_number(message, "protocol", INT64_MAX, &edition.protocol, error) ||
        !message_number(message, "release", INT64_MAX, &edition.release, error) ||
        !message_number(message, "built", INT64_MAX, &edition.built, error))
        return false;
    if (edition_is_newer(edition, hall->edition)) {
        hall_close(hall, FAREWELL_REPLACED);
        return true;
    }
    if (edition.protocol != PROTOCOL_VERSION)
        return FAIL(error, "the server is a newer bones than this one; start the game again, and your seat is kept");
    struct person person = {0};
    if (!requests_identify(hall, message, &person, error) || !requests_admit(hall, &person, error))
        return false;
    peer->person = person;
    peer_say(peer, "welcome", "");
    return true;
}

static bool requests_list(struct peer *peer, const struct message *message, struct error *error)
{
    (void)error;
    if (message_flag(message, "follow")) {
        peer->in_lobby = true;
        hall_changed(peer->hall);
    }
    struct buffer out = {0};
    hall_write_listing(peer->hall, &peer->person, &out);
    peer_send(peer, &out);
    buffer_free(&out);
    return true;
}

// By id if there is one, so that a client which comes back never finds another table of the same name.
static struct room *requests_find_room(const struct peer *peer, const struct message *message, struct error *error)
{
    struct id id;
    if (!id_parse(message_text(message, "id"), &id, NULL))
        return hall_find_name(peer->hall, message_text(message, "name"), error);
    struct room *room = hall_find_id(peer->hall, &id);
    if (room == NULL)
        error_set(error, "the table has been closed");
    return room;
}

static bool requests_enter(struct peer *peer, struct room *room, const struct message *message, struct error *error)
{
    int64_t since = 0;
    return room != NULL && message_number(message, "since", INT64_MAX, &since, error) &&
           room_enter(room, peer, message_is(message, "watch"), since, error);
}

static bool requests_join(struct peer *peer, const struct message *message, struct error *error)
{
    return requests_enter(peer, requests_find_room(peer, message, error), message, error);
}

// The client chooses the id, so that asking again after a lost answer opens no second table.
static bool requests_open(struct peer *peer, const struct message *message, struct error *error)
{
    struct id id;
    struct table_terms terms;
    int64_t since = 0;
    if (!id_parse(message_text(message, "id"), &id, error) || !terms_parse(&terms, message, error) ||
        !message_number(message, "since", INT64_MAX, &since, error))
        return false;
    struct room *room = hall_find_id(peer->hall, &id);
    if (room == NULL)
        room = hall_open(peer->hall, &id, &terms, &peer->person, error);
    return requests_enter(peer, room, message, error);
}

static bool requests_record(struct peer *peer, const struct message *message, struct error *error)
{
    const struct room *room = requests_find_room(peer, message, error);
    if (room == NULL)
        return false;
    if (room->told.stage == TABLE_DAMAGED)
        return FAIL(error, "%s", room->trouble.text);
    struct buffer record = {0}, out = {0};
    buffer_add(&record, buffer_text(&room->ledger.earlier));
    if (room->told.moment.match == room->ledger.match)
        ledger_publish(&room->ledger, room->told.length, &record);
    bool any = record.length > 0;
    message_write_lines(&out, "record", buffer_text(&record), record.length);
    buffer_add(&out, "done\n");
    if (any)
        peer_send(peer, &out);
    buffer_free(&record);
    buffer_free(&out);
    return any || FAIL(error, "no round has finished at \"%s\" yet", room->ledger.terms.name);
}

static bool requests_close(struct peer *peer, const struct message *message, struct error *error)
{
    struct room *room = requests_find_room(peer, message, error);
    if (room == NULL)
        return false;
    if (!room_may_close(room, &peer->person))
        return FAIL(error, "only the host, or whoever opened a table, can close it");
    struct error reason;
    error_set(&reason, "%s closed the table", peer->person.name);
    room_close(room, reason.text);
    peer_say(peer, "done", "");
    return true;
}

static bool requests_stop(struct peer *peer, const struct message *message, struct error *error)
{
    (void)message, (void)error;
    peer_say(peer, "done", "");
    hall_close(peer->hall, FAREWELL_FINAL);
    return true;
}

static bool requests_sweep(struct peer *peer, const struct message *message, struct error *error)
{
    (void)message, (void)error;
    hall_sweep_guests(peer->hall);
    peer_say(peer, "done", "");
    return true;
}

static bool requests_chat(struct peer *peer, const struct message *message, struct error *error)
{
    const char *text = message_text(message, "text");
    int characters = 0;
    for (const char *rest = text; text_next(&rest) != 0;)
        characters++;
    if (characters == 0 || characters > LIMIT_CHAT_CHARACTERS)
        return FAIL(error, "a line of chat takes 1 to %d characters", LIMIT_CHAT_CHARACTERS);
    herald_chat(peer->room, "%s%s: %s", peer->person.name, peer->watching ? " (watching)" : "", text);
    return true;
}

static uint8_t requests_seat(const struct peer *peer)
{
    return room_seat_of(peer->room, &peer->person);
}

static bool requests_leave(struct peer *peer, const struct message *message, struct error *error)
{
    (void)message, (void)error;
    struct room *room = peer->room;
    uint8_t seat = requests_seat(peer);
    bool waiting = room->ledger.match == 0;
    peer_dismiss(peer, FAREWELL_TABLE, "you left the table");
    if (waiting)
        room_give_up_seat(room, seat);
    return true;
}

static bool requests_start(struct peer *peer, const struct message *message, struct error *error)
{
    if (peer->room->ledger.match > 0)
        return FAIL(error, "play has already started");
    dealer_start(peer->room, message_flag(message, "fill"));
    return true;
}

// Whether the request answers the position that everybody has been told of.
static bool requests_is_timely(const struct room *room, const struct message *message, struct error *error)
{
    struct moment moment;
    if (!moment_parse(&moment, message, error))
        return false;
    if (room->trouble.text[0] != '\0')
        return FAIL(error, "the table is paused: %s", room->trouble.text);
    if (room->told.stage == TABLE_WAITING)
        return FAIL(error, "play has not started yet");
    return (dealer_is_settled(room) && moment_equals(moment, room->told.moment)) ||
           FAIL(error, "that came too late: the table has moved on");
}

static bool requests_move(struct peer *peer, const struct message *message, struct error *error)
{
    struct room *room = peer->room;
    struct move move;
    uint8_t seat = requests_seat(peer);
    if (!requests_is_timely(room, message, error) ||
        !notation_typed_move(message_text(message, "text"), &room->ledger.table.header.rules, &move, error) ||
        !dealer_move(room, seat, move, error))
        return false;
    room->overdue &= (uint8_t) ~(1U << seat);
    room->covered = NO_SEAT;
    return true;
}

static bool requests_stand_in(struct peer *peer, const struct message *message, struct error *error)
{
    if (!requests_is_timely(peer->room, message, error))
        return false;
    if (!dealer_may_stand_in(peer->room))
        return FAIL(error, "a computer can stand in only for someone who is away, or has taken over a minute");
    dealer_stand_in(peer->room);
    return true;
}

// Everybody asks for the next round or match. The first to do so starts it, and the rest change nothing.
static bool requests_go_on(struct peer *peer, const struct message *message, struct error *error)
{
    struct moment moment;
    if (!moment_parse(&moment, message, error))
        return false;
    if (message_is(message, "rematch"))
        dealer_rematch(peer->room, moment, &peer->person);
    else
        dealer_continue(peer->room, moment);
    return true;
}

static bool requests_order(struct peer *peer, const struct message *message, struct error *error)
{
    struct moment moment, now = room_progress(peer->room).moment;
    struct hand_order order = {0};
    if (!moment_parse(&moment, message, error))
        return false;
    uint8_t bone = 0, first = 0;
    for (const char *text = message_text(message, "text"); order.count < MAX_BONES && !notation_at_end(text);) {
        if (!notation_bone(&text, MAX_NUMBER, &bone, &first, error))
            return false;
        if (bone != BONE_UNKNOWN)
            order.bones[order.count++] = bone;
    }
    if (moment.match == now.match && moment.round == now.round)
        dealer_keep_order(peer->room, requests_seat(peer), &order);
    return true;
}

enum standing { STRANGER, GREETED, HOST, OUTSIDE, INSIDE, SEATED, LEADER };

static const struct request_rule {
    const char *verb;
    enum standing needs;
    int cost; // 0 is free if it moves the match on, and 1 if not
    bool (*answer)(struct peer *peer, const struct message *message, struct error *error);
} request_rules[] = {
    {"move", SEATED, 0, requests_move},     {"continue", SEATED, 0, requests_go_on},
    {"rematch", SEATED, 0, requests_go_on}, {"order", SEATED, 1, requests_order},
    {"chat", INSIDE, 10, requests_chat},    {"leave", SEATED, 1, requests_leave},
    {"start", LEADER, 1, requests_start},   {"stand-in", LEADER, 0, requests_stand_in},
    {"hello", STRANGER, 1, requests_hello}, {"list", OUTSIDE, 10, requests_list},
    {"open", OUTSIDE, 10, requests_open},   {"join", OUTSIDE, 10, requests_join},
    {"watch", OUTSIDE, 10, requests_join},  {"record", GREETED, 20, requests_record},
    {"close", OUTSIDE, 10, requests_close}, {"stop", HOST, 1, requests_stop},
    {"sweep", HOST, 1, requests_sweep},
};

static const struct request_rule *requests_find(const struct message *message)
{
    for (size_t i = 0; i < COUNT_OF(request_rules); i++)
        if (message_is(message, request_rules[i].verb))
            return &request_rules[i];
    return NULL;
}

static bool requests_allow(const struct peer *peer, enum standing needs, struct error *error)
{
    if (person_exists(&peer->person) == (needs == STRANGER))
        return FAIL(error, "a connection says \"hello\" first, and only then");
    if (needs == HOST && person_is_guest(&peer->person))
        return FAIL(error, "only the host can do that");
    if (needs == OUTSIDE && (peer->room != NULL || peer->in_lobby))
        return FAIL(error, "this connection is already at a table or in the lobby");
    if (needs >= INSIDE && peer->room == NULL)
        return FAIL(error, "you are not at a table");
    if (needs >= SEATED && peer->watching)
        return FAIL(error, "a watcher cannot do that");
    uint8_t leader = needs == LEADER ? room_leader(peer->room) : NO_SEAT;
    return leader == NO_SEAT || leader == requests_seat(peer) ||
           FAIL(error, "only %s can do that at this table", peer->room->ledger.people[leader].name);
}

int requests_cost(const struct message *message)
{
    const struct request_rule *rule = requests_find(message);
    return rule != NULL ? rule->cost : 1;
}

bool requests_answer(struct peer *peer, const struct message *message, struct error *error)
{
    const struct request_rule *rule = requests_find(message);
    if (rule == NULL)
        return FAIL(error, "there is no request \"%.40s\"", message->verb);
    return requests_allow(peer, rule->needs, error) && rule->answer(peer, message, error);
}
