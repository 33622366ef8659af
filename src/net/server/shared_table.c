#include "base/memory.h"
#include "net/server/tables.h"

#include <stdlib.h>
#include <string.h>

struct room *room_new(struct hall *hall, const struct id *id)
{
    struct room *room = memory_allocate(1, sizeof *room);
    room->hall = hall;
    room->id = *id;
    room->told.turn = room->covered = NO_SEAT;
    TAILQ_INIT(&room->peers);
    room->keeper = keeper_new(room);
    room->steward = steward_new(room);
    TAILQ_INSERT_TAIL(&hall->rooms, room, in_hall);
    return room;
}

static void room_release(struct room *room, bool remove)
{
    TAILQ_REMOVE(&room->hall->rooms, room, in_hall);
    steward_free(room->steward);
    keeper_free(room->keeper, remove);
    ledger_free(&room->ledger);
    buffer_free(&room->chat);
    free(room);
}

void room_free(struct room *room)
{
    room_release(room, false);
}

static void room_unlist(struct room *room, struct peer *peer)
{
    TAILQ_REMOVE(&room->peers, peer, in_room);
    censor_free(&peer->censor);
    buffer_free(&peer->last_status);
    peer->room = NULL;
}

void room_close(struct room *room, const char *reason)
{
    struct peer *peer, *next;
    TAILQ_FOREACH_SAFE (peer, &room->peers, in_room, next) {
        room_unlist(room, peer);
        peer_dismiss(peer, FAREWELL_TABLE, reason);
    }
    hall_changed(room->hall);
    room_release(room, true);
}

struct progress room_progress(const struct room *room)
{
    const struct table *table = &room->ledger.table;
    const struct position *position = table_position(table);
    if (room->ledger.match == 0)
        return (struct progress){.stage = TABLE_WAITING, .turn = NO_SEAT};
    return (struct progress){
        .stage = position->phase == PHASE_OVER ? TABLE_OVER : TABLE_PLAYING,
        .moment = {room->ledger.match, position->round, table->history.count},
        .turn = position->phase == PHASE_PLAYING ? position->turn : NO_SEAT,
        .length = table->text.length,
    };
}

uint8_t room_seat_of(const struct room *room, const struct person *person)
{
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        if (person_equals(&room->ledger.people[seat], person))
            return seat;
    return NO_SEAT;
}

uint8_t room_present(const struct room *room)
{
    unsigned present = 0;
    const struct peer *peer;
    TAILQ_FOREACH (peer, &room->peers, in_room) {
        uint8_t seat = peer->watching ? NO_SEAT : room_seat_of(room, &peer->person);
        if (seat != NO_SEAT)
            present |= 1U << seat;
    }
    return (uint8_t)present;
}

// The opener if they are here, and otherwise the first seat that is. Someone who seems to be here but has let a turn
// run long may be behind a dead link, and is passed over.
uint8_t room_leader(const struct room *room)
{
    unsigned present = room_present(room), awake = present & ~(unsigned)room->overdue;
    unsigned candidates = awake != 0 ? awake : present;
    uint8_t opener = room_seat_of(room, &room->ledger.opener);
    if (opener != NO_SEAT && (candidates >> opener & 1) != 0)
        return opener;
    return candidates != 0 ? (uint8_t)__builtin_ctz(candidates) : NO_SEAT;
}

bool room_may_close(const struct room *room, const struct person *person)
{
    return !person_is_guest(person) ||
           (room->told.stage != TABLE_DAMAGED && person_equals(person, &room->ledger.opener));
}

static uint8_t room_open_seat(const struct room *room)
{
    const struct ledger *ledger = &room->ledger;
    uint8_t players = terms_rules(&ledger->terms).players;
    for (uint8_t seat = 0; seat < players; seat++)
        if (!person_exists(&ledger->people[seat]) && player_is_human(&ledger->terms.setup.seats[seat].player))
            return seat;
    return NO_SEAT;
}

static bool room_seat_newcomer(struct room *room, const struct person *person, struct error *error)
{
    struct ledger *ledger = &room->ledger;
    uint8_t seat = room_open_seat(room);
    if (seat == NO_SEAT)
        return FAIL(error, "every seat at \"%s\" is taken, but you can watch it", ledger->terms.name);
    for (uint8_t other = 0; other < (uint8_t)MAX_SEATS; other++)
        if (strcasecmp(ledger->people[other].name, person->name) == 0)
            return FAIL(error, "someone else called %s already sits at \"%s\"", person->name, ledger->terms.name);
    ledger->people[seat] = *person;
    return true;
}

// A dead link can linger for hours, so a person's new connection takes the seat from their old one. After a restart
// the old one comes back by itself, and must not take it in turn.
static bool room_take_over(struct room *room, struct peer *peer, int64_t since, struct error *error)
{
    static const char reason[] = "you have taken this seat from another connection";
    struct peer *old;
    TAILQ_FOREACH (old, &room->peers, in_room)
        if (!old->watching && person_equals(&old->person, &peer->person))
            break;
    if (old == NULL)
        return true;
    if (old->since > since) {
        peer_dismiss(peer, FAREWELL_FINAL, reason);
        return FAIL(error, "%s", reason);
    }
    room_unlist(room, old);
    peer_dismiss(old, FAREWELL_FINAL, reason);
    return true;
}

static bool room_seat(struct room *room, struct peer *peer, int64_t since, struct error *error)
{
    uint8_t seat = room_seat_of(room, &peer->person);
    if (seat == NO_SEAT)
        return room_seat_newcomer(room, &peer->person, error);
    if (!room_take_over(room, peer, since, error))
        return false;
    room->ledger.stand_ins &= (uint8_t) ~(1U << seat);
    room->overdue &= (uint8_t) ~(1U << seat);
    if (room->covered == seat)
        room->covered = NO_SEAT;
    return true;
}

bool room_enter(struct room *room, struct peer *peer, bool watching, int64_t since, struct error *error)
{
    if (room->told.stage == TABLE_DAMAGED)
        return FAIL(error, "%s", room->trouble.text);
    if (!watching && !room_seat(room, peer, since, error))
        return false;
    peer->room = room;
    peer->watching = watching;
    peer->since = since;
    peer->match = 0;
    TAILQ_INSERT_TAIL(&room->peers, peer, in_room);
    peer_send(peer, &room->chat);
    if (room->ledger.match == 0 && room_open_seat(room) == NO_SEAT)
        dealer_start(room, false);
    keeper_save(room->keeper);
    herald_update(room);
    return true;
}

void room_exit(struct peer *peer)
{
    struct room *room = peer->room;
    if (room == NULL)
        return;
    room_unlist(room, peer);
    if (!room->hall->closing)
        herald_update(room);
}

void room_give_up_seat(struct room *room, uint8_t seat)
{
    struct ledger *ledger = &room->ledger;
    if (ledger->match > 0)
        ledger->stand_ins |= (uint8_t)(1U << seat);
    else
        ledger->people[seat] = (struct person){0};
    bool anybody = false;
    for (uint8_t other = 0; other < (uint8_t)MAX_SEATS; other++)
        anybody |= person_exists(&ledger->people[other]);
    if (!anybody) {
        room_close(room, "everybody has left the table");
        return;
    }
    keeper_save(room->keeper);
    herald_update(room);
}
