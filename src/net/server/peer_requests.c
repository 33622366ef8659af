#include "net/server/peer_requests.h"

#include "base/memory.h"
#include "net/guests/guests.h"
#include "net/protocol/status_message.h"
#include "net/server/broadcast.h"
#include "net/server/lobby_feed.h"
#include "net/server/seating.h"
#include "net/server/table_play.h"
#include "net/server/tables.h"
#include "record/notation.h"

#include <string.h>

// A client that changes tables may be seen twice for a moment. The gate holds a guest to the stated limit.
enum { MOST_GUEST_PEERS = 2 * LIMIT_GUEST_CONNECTIONS };

static bool requests_identify(const struct server *server, const struct message *message, struct person *person,
                              struct notice *refusal)
{
    const char *guest = message_text(message, "guest"), *name = message_text(message, "name");
    struct id id;
    if (guest[0] != '\0')
        return id_parse(guest, &id, &refusal->detail) && guests_find_id(server->home, &id, person, refusal);
    strlcpy(person->name, name, sizeof person->name);
    return text_check_name(name, &refusal->detail);
}

static bool requests_admit(const struct server *server, const struct person *person, struct notice *refusal)
{
    int own = 0;
    const struct peer *peer;
    if (person_is_guest(person))
        TAILQ_FOREACH (peer, &server->peers, in_server)
            own += !peer->leaving && person_equals(&peer->person, person);
    if (own >= MOST_GUEST_PEERS)
        return REFUSE(refusal, NOTICE_GUEST_CONNECTIONS, .number = LIMIT_GUEST_CONNECTIONS);
    return server->peer_count <= LIMIT_CONNECTIONS ||
           REFUSE(refusal, NOTICE_SERVER_CONNECTIONS, .number = LIMIT_CONNECTIONS);
}

// Every version must keep this message, its edition and the farewell "replaced": they are how a newer program takes
// over, whatever else it changes.
static bool requests_hello(struct peer *peer, const struct message *message, struct notice *refusal)
{
    struct server *server = peer->server;
    struct edition edition;
    if (!message_number(message, "protocol", INT64_MAX, &edition.protocol, &refusal->detail) ||
        !message_number(message, "release", INT64_MAX, &edition.release, &refusal->detail) ||
        !message_number(message, "built", INT64_MAX, &edition.built, &refusal->detail))
        return false;
    if (edition_is_newer(edition, server->edition)) {
        server_close(server, FAREWELL_REPLACED);
        return true;
    }
    if (edition.protocol != PROTOCOL_VERSION)
        return REFUSE(refusal, NOTICE_SERVER_IS_NEWER);
    struct person person = {0};
    if (!requests_identify(server, message, &person, refusal) || !requests_admit(server, &person, refusal))
        return false;
    peer->person = person;
    peer_say(peer, "welcome");
    return true;
}

static bool requests_list(struct peer *peer, const struct message *message, struct notice *refusal)
{
    (void)refusal;
    if (message_flag(message, "follow")) {
        peer->in_lobby = true;
        server_note_change(peer->server);
    }
    struct buffer out = {0};
    lobby_feed_write(peer->server, &peer->person, &out);
    peer_send(peer, &out);
    buffer_free(&out);
    return true;
}

// By id if there is one, so that a client which comes back never finds another table of the same name.
static struct shared_table *requests_find_table(const struct peer *peer, const struct message *message,
                                                struct notice *refusal)
{
    struct id id;
    const char *name = message_text(message, "name");
    bool by_id = id_parse(message_text(message, "id"), &id, NULL);
    struct shared_table *shared = by_id ? tables_find_id(peer->server, &id) : tables_find_name(peer->server, name);
    if (shared == NULL)
        *refusal = by_id ? NOTICE(NOTICE_CLOSED) : tables_refuse_name(peer->server, name);
    return shared;
}

static bool requests_enter(struct peer *peer, struct shared_table *shared, const struct message *message,
                           struct notice *refusal)
{
    int64_t since = 0;
    return shared != NULL && message_number(message, "since", INT64_MAX, &since, &refusal->detail) &&
           seating_enter(shared, peer, message_is(message, "watch"), since, refusal);
}

static bool requests_join(struct peer *peer, const struct message *message, struct notice *refusal)
{
    return requests_enter(peer, requests_find_table(peer, message, refusal), message, refusal);
}

// The client chooses the id, so that asking again after a lost answer opens no second table.
static bool requests_open(struct peer *peer, const struct message *message, struct notice *refusal)
{
    struct id id;
    struct table_terms terms;
    int64_t since = 0;
    if (!id_parse(message_text(message, "id"), &id, &refusal->detail) ||
        !terms_parse(&terms, message, &refusal->detail) ||
        !message_number(message, "since", INT64_MAX, &since, &refusal->detail))
        return false;
    struct shared_table *shared = tables_find_id(peer->server, &id);
    if (shared == NULL)
        shared = tables_open(peer->server, &id, &terms, &peer->person, refusal);
    return requests_enter(peer, shared, message, refusal);
}

static bool requests_record(struct peer *peer, const struct message *message, struct notice *refusal)
{
    const struct shared_table *shared = requests_find_table(peer, message, refusal);
    if (shared == NULL)
        return false;
    if (shared->told.stage == TABLE_DAMAGED) {
        *refusal = shared->trouble;
        return false;
    }
    struct buffer record = {0}, out = {0};
    buffer_add(&record, buffer_text(&shared->file.earlier));
    if (shared->told.moment.match == shared->file.match)
        censor_publish(shared->file.table.text.bytes, shared->told.length, &record);
    bool any = record.length > 0;
    message_write_lines(&out, "record", buffer_text(&record), record.length);
    buffer_add(&out, "done\n");
    if (any)
        peer_send(peer, &out);
    buffer_free(&record);
    buffer_free(&out);
    return any || REFUSE(refusal, NOTICE_NO_RECORD, .name = shared->file.terms.name);
}

static bool requests_close(struct peer *peer, const struct message *message, struct notice *refusal)
{
    struct shared_table *shared = requests_find_table(peer, message, refusal);
    if (shared == NULL)
        return false;
    if (!shared_table_may_close(shared, &peer->person))
        return REFUSE(refusal, NOTICE_OPENER_ONLY);
    seating_close(shared, NOTICE(NOTICE_CLOSED_BY, .name = peer->person.name));
    peer_say(peer, "done");
    return true;
}

static bool requests_stop(struct peer *peer, const struct message *message, struct notice *refusal)
{
    (void)message, (void)refusal;
    peer_say(peer, "done");
    server_close(peer->server, FAREWELL_FINAL);
    return true;
}

static bool requests_sweep(struct peer *peer, const struct message *message, struct notice *refusal)
{
    (void)message, (void)refusal;
    tables_sweep_guests(peer->server);
    peer_say(peer, "done");
    return true;
}

static bool requests_chat(struct peer *peer, const struct message *message, struct notice *refusal)
{
    const char *text = message_text(message, "text");
    int characters = 0;
    for (const char *rest = text; text_next(&rest) != 0;)
        characters++;
    if (characters == 0 || characters > LIMIT_CHAT_CHARACTERS)
        return REFUSE(refusal, NOTICE_CHAT_LENGTH, .number = LIMIT_CHAT_CHARACTERS);
    broadcast_chat(peer->shared, NOTICE(peer->watching ? NOTICE_WATCHER_SAID : NOTICE_SAID, .name = peer->person.name,
                                        .detail = text));
    return true;
}

static uint8_t requests_seat(const struct peer *peer)
{
    return shared_table_seat_of(peer->shared, &peer->person);
}

static bool requests_leave(struct peer *peer, const struct message *message, struct notice *refusal)
{
    (void)message, (void)refusal;
    struct shared_table *shared = peer->shared;
    uint8_t seat = requests_seat(peer);
    bool waiting = shared->file.match == 0;
    peer_dismiss(peer, FAREWELL_TABLE, NOTICE(NOTICE_LEFT));
    if (waiting)
        seating_give_up_seat(shared, seat);
    return true;
}

static bool requests_start(struct peer *peer, const struct message *message, struct notice *refusal)
{
    if (peer->shared->file.match > 0)
        return REFUSE(refusal, NOTICE_STARTED);
    table_play_start(peer->shared, message_flag(message, "fill"));
    return true;
}

// Whether the request answers the position that everybody has been told of.
static bool requests_is_timely(const struct shared_table *shared, const struct message *message, struct notice *refusal)
{
    struct moment moment;
    if (!moment_parse(&moment, message, &refusal->detail))
        return false;
    if (shared_table_is_troubled(shared))
        return REFUSE(refusal, NOTICE_PAUSED, .number = shared->trouble.number);
    if (shared->told.stage == TABLE_WAITING)
        return REFUSE(refusal, NOTICE_NOT_STARTED);
    return (shared_table_is_settled(shared) && moment_equals(moment, shared->told.moment)) ||
           REFUSE(refusal, NOTICE_TOO_LATE);
}

static bool requests_move(struct peer *peer, const struct message *message, struct notice *refusal)
{
    struct shared_table *shared = peer->shared;
    struct move move;
    uint8_t seat = requests_seat(peer);
    if (!requests_is_timely(shared, message, refusal))
        return false;
    if (shared->told.turn != NO_SEAT && shared->told.turn != seat)
        return REFUSE(refusal, NOTICE_OUT_OF_TURN,
                      .name = header_seat_name(&shared->file.table.header, shared->told.turn).text);
    // A client judges a move from its own view before it sends it, so these need no code.
    if (!notation_typed_move(message_text(message, "text"), &shared->file.table.header.rules, &move,
                             &refusal->detail) ||
        !table_play_move(shared, seat, move, &refusal->detail))
        return false;
    shared->overdue &= (uint8_t) ~(1U << seat);
    shared->covered = NO_SEAT;
    return true;
}

static bool requests_stand_in(struct peer *peer, const struct message *message, struct notice *refusal)
{
    if (!requests_is_timely(peer->shared, message, refusal))
        return false;
    if (!shared_table_may_stand_in(peer->shared))
        return REFUSE(refusal, NOTICE_NO_STAND_IN);
    table_play_stand_in(peer->shared);
    return true;
}

// Everybody asks for the next round or match. The first to do so starts it, and the rest change nothing.
static bool requests_go_on(struct peer *peer, const struct message *message, struct notice *refusal)
{
    struct moment moment;
    if (!moment_parse(&moment, message, &refusal->detail))
        return false;
    if (message_is(message, "rematch"))
        table_play_rematch(peer->shared, moment, &peer->person);
    else
        table_play_continue(peer->shared, moment);
    return true;
}

static bool requests_order(struct peer *peer, const struct message *message, struct notice *refusal)
{
    struct moment moment, now = shared_table_progress(peer->shared).moment;
    struct hand_order order = {0};
    if (!moment_parse(&moment, message, &refusal->detail) ||
        !notation_order(message_text(message, "text"), &order, &refusal->detail))
        return false;
    if (moment.match == now.match && moment.round == now.round)
        table_play_keep_order(peer->shared, requests_seat(peer), &order);
    return true;
}

enum standing { STRANGER, GREETED, HOST, OUTSIDE, INSIDE, SEATED, LEADER };

static const struct request_rule {
    const char *verb;
    enum standing needs;
    int cost; // 0 is free if it moves the match on, and 1 if not
    bool (*answer)(struct peer *peer, const struct message *message, struct notice *refusal);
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

static bool requests_allow(const struct peer *peer, enum standing needs, struct notice *refusal)
{
    if (person_exists(&peer->person) == (needs == STRANGER))
        return FAIL(&refusal->detail, "a connection says \"hello\" first, and only then");
    if (needs == HOST && person_is_guest(&peer->person))
        return REFUSE(refusal, NOTICE_HOST_ONLY);
    if (needs == OUTSIDE && (peer->shared != NULL || peer->in_lobby))
        return FAIL(&refusal->detail, "this connection is already at a table or in the lobby");
    if (needs >= INSIDE && peer->shared == NULL)
        return REFUSE(refusal, NOTICE_NOT_AT_TABLE);
    if (needs >= SEATED && peer->watching)
        return REFUSE(refusal, NOTICE_SEATED_ONLY);
    uint8_t leader = needs == LEADER ? shared_table_leader(peer->shared) : NO_SEAT;
    return leader == NO_SEAT || leader == requests_seat(peer) ||
           REFUSE(refusal, NOTICE_LEADER_ONLY, .name = peer->shared->file.people[leader].name);
}

static int requests_cost(const struct message *message)
{
    const struct request_rule *rule = requests_find(message);
    return rule != NULL ? rule->cost : 1;
}

static bool requests_answer(struct peer *peer, const struct message *message, struct notice *refusal)
{
    const struct request_rule *rule = requests_find(message);
    if (rule == NULL)
        return FAIL(&refusal->detail, "there is no request \"%.40s\"", message->verb);
    return requests_allow(peer, rule->needs, refusal) && rule->answer(peer, message, refusal);
}

const struct peer_handlers peer_requests = {requests_cost, requests_answer, seating_exit};
