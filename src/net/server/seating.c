#include "net/server/seating.h"

#include "base/memory.h"
#include "net/server/broadcast.h"
#include "net/server/table_play.h"
#include "net/server/table_store.h"
#include "net/server/turn_clock.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct shared_table *seating_new(struct server *server, const struct id *id)
{
    struct shared_table *shared = memory_allocate(1, sizeof *shared);
    shared->server = server;
    shared->id = *id;
    shared->told.turn = shared->covered = NO_SEAT;
    TAILQ_INIT(&shared->peers);
    shared->store = table_store_new(shared);
    shared->clock = turn_clock_new(shared);
    TAILQ_INSERT_TAIL(&server->tables, shared, in_server);
    return shared;
}

static void seating_release(struct shared_table *shared, bool remove)
{
    TAILQ_REMOVE(&shared->server->tables, shared, in_server);
    turn_clock_free(shared->clock);
    table_store_free(shared->store, remove);
    table_file_free(&shared->file);
    buffer_free(&shared->chat);
    free(shared);
}

void seating_free(struct shared_table *shared)
{
    seating_release(shared, false);
}

static void seating_unlist(struct shared_table *shared, struct peer *peer)
{
    TAILQ_REMOVE(&shared->peers, peer, at_table);
    censor_free(&peer->censor);
    buffer_free(&peer->last_status);
    peer->shared = NULL;
}

void seating_close(struct shared_table *shared, struct notice reason)
{
    struct peer *peer, *next;
    TAILQ_FOREACH_SAFE (peer, &shared->peers, at_table, next) {
        seating_unlist(shared, peer);
        peer_dismiss(peer, FAREWELL_TABLE, reason);
    }
    server_note_change(shared->server);
    seating_release(shared, true);
}

static uint8_t seating_open_seat(const struct shared_table *shared)
{
    const struct table_file *file = &shared->file;
    uint8_t players = terms_rules(&file->terms).players;
    for (uint8_t seat = 0; seat < players; seat++)
        if (table_file_seat_is_open(file, seat))
            return seat;
    return NO_SEAT;
}

static bool seating_seat_newcomer(struct shared_table *shared, const struct person *person, struct notice *refusal)
{
    struct table_file *file = &shared->file;
    uint8_t seat = seating_open_seat(shared);
    if (seat == NO_SEAT)
        return REFUSE(refusal, NOTICE_TABLE_FULL, .name = file->terms.name);
    for (uint8_t other = 0; other < (uint8_t)MAX_SEATS; other++)
        if (strcasecmp(file->people[other].name, person->name) == 0)
            return REFUSE(refusal, NOTICE_NAMESAKE, .name = person->name, .detail = file->terms.name);
    file->people[seat] = *person;
    return true;
}

// A dead link can linger for hours, so a person's new connection takes the seat from their old one. After a restart
// the old one comes back by itself, and must not take it in turn.
static bool seating_take_over(struct shared_table *shared, struct peer *peer, int64_t since, struct notice *refusal)
{
    struct notice reason = NOTICE(NOTICE_SEAT_MOVED);
    struct peer *old;
    TAILQ_FOREACH (old, &shared->peers, at_table)
        if (!old->watching && person_equals(&old->person, &peer->person))
            break;
    if (old == NULL)
        return true;
    if (old->since > since) {
        peer_dismiss(peer, FAREWELL_FINAL, reason);
        return REFUSE(refusal, NOTICE_SEAT_MOVED);
    }
    seating_unlist(shared, old);
    peer_dismiss(old, FAREWELL_FINAL, reason);
    return true;
}

static bool seating_seat(struct shared_table *shared, struct peer *peer, int64_t since, struct notice *refusal)
{
    uint8_t seat = shared_table_seat_of(shared, &peer->person);
    if (seat == NO_SEAT)
        return seating_seat_newcomer(shared, &peer->person, refusal);
    if (!seating_take_over(shared, peer, since, refusal))
        return false;
    shared->file.stand_ins &= (uint8_t) ~(1U << seat);
    shared->overdue &= (uint8_t) ~(1U << seat);
    if (shared->covered == seat)
        shared->covered = NO_SEAT;
    return true;
}

bool seating_enter(struct shared_table *shared, struct peer *peer, bool watching, int64_t since, struct notice *refusal)
{
    if (shared->told.stage == TABLE_DAMAGED) {
        *refusal = shared->trouble;
        return false;
    }
    if (!watching && !seating_seat(shared, peer, since, refusal))
        return false;
    peer->shared = shared;
    peer->watching = watching;
    peer->since = since;
    peer->match = 0;
    TAILQ_INSERT_TAIL(&shared->peers, peer, at_table);
    peer_send(peer, &shared->chat);
    if (shared->file.match == 0 && seating_open_seat(shared) == NO_SEAT)
        table_play_start(shared, false);
    table_store_save(shared->store);
    broadcast_update(shared);
    return true;
}

void seating_exit(struct peer *peer)
{
    struct shared_table *shared = peer->shared;
    if (shared == NULL)
        return;
    seating_unlist(shared, peer);
    if (!shared->server->closing)
        broadcast_update(shared);
}

void seating_give_up_seat(struct shared_table *shared, uint8_t seat)
{
    struct table_file *file = &shared->file;
    if (file->match > 0)
        file->stand_ins |= (uint8_t)(1U << seat);
    else
        file->people[seat] = (struct person){0};
    bool anybody = false;
    for (uint8_t other = 0; other < (uint8_t)MAX_SEATS; other++)
        anybody |= person_exists(&file->people[other]);
    if (!anybody) {
        seating_close(shared, NOTICE(NOTICE_ALL_LEFT));
        return;
    }
    table_store_save(shared->store);
    broadcast_update(shared);
}
