#include "net/server/tables.h"

#include "base/clock.h"
#include "base/file.h"
#include "net/guests/guests.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOBBY_DELAY_MS = 200, LOBBY_SLICE_MS = 2, LOBBY_REST_MS = 20 };

static bool hall_read_ledger(struct ledger *ledger, const char *path, struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > MOST_LEDGER_BYTES)
        return FAIL(error, "it is not a file of a table's size");
    struct buffer bytes = {0};
    bool good = (file_read(path, &bytes, NULL) || FAIL_ERRNO(error, "it cannot be read")) &&
                ledger_parse(ledger, buffer_text(&bytes), bytes.length, error);
    buffer_free(&bytes);
    return good;
}

// A damaged file is left as it is, for the host to mend or close, and its table says what is wrong.
static void hall_load_room(struct hall *hall, const struct id *id, const char *path)
{
    struct room *room = room_new(hall, id);
    struct ledger *ledger = &room->ledger;
    if (!hall_read_ledger(ledger, path, &room->trouble)) {
        error_prefix(&room->trouble, "the table's file, %s.table, is damaged: ", id->text);
        fprintf(stderr, "bones: %s\n", room->trouble.text);
        if (ledger->terms.name[0] == '\0')
            strlcpy(ledger->terms.name, id->text, sizeof ledger->terms.name);
        memset(ledger->people, 0, sizeof ledger->people);
        room->told.stage = TABLE_DAMAGED;
        return;
    }
    room->told = room_progress(room);
    if (room->told.stage == TABLE_OVER && !ledger->credited)
        keeper_save(room->keeper);
    else if (room->told.stage == TABLE_OVER && time(NULL) - ledger->ended > (int64_t)FINISHED_TABLE_DAYS * 24 * 3600)
        room_close(room, "");
}

bool hall_load(struct hall *hall, struct error *error)
{
    char folder[PATH_MAX], path[PATH_MAX];
    if (!file_join(folder, sizeof folder, hall->home->state, "tables", error) || !file_make_folder(folder, error))
        return false;
    // The names are all read first, since saving a table changes the folder.
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return FAIL_ERRNO(error, "cannot read %s", folder);
    for (int i = 0; i < count; i++) {
        char *ending = entries[i]->d_name;
        struct id id;
        bool joined = file_join(path, sizeof path, folder, ending, NULL);
        if (joined && id_parse(strsep(&ending, "."), &id, NULL) && ending != NULL) {
            if (strcmp(ending, "table") == 0)
                hall_load_room(hall, &id, path);
            else if (strlen(ending) == strlen("table.XXXXXX") && strncmp(ending, "table.", strlen("table.")) == 0)
                unlink(path); // a replacement that a crash cut short
        }
        free(entries[i]);
    }
    free(entries);
    hall_sweep_guests(hall);
    return true;
}

struct room *hall_find_id(const struct hall *hall, const struct id *id)
{
    struct room *room;
    TAILQ_FOREACH (room, &hall->rooms, in_hall)
        if (strcmp(room->id.text, id->text) == 0)
            break;
    return room;
}

struct room *hall_find_name(const struct hall *hall, const char *name, struct error *error)
{
    struct room *room;
    TAILQ_FOREACH (room, &hall->rooms, in_hall)
        if (strcasecmp(room->ledger.terms.name, name) == 0)
            return room;
    if (error == NULL)
        return NULL;
    struct nearest nearest = {.typed = name};
    TAILQ_FOREACH (room, &hall->rooms, in_hall)
        text_offer(&nearest, room->ledger.terms.name);
    error_set(error, "there is no table \"%.130s\"", name);
    text_suggest(&nearest, error);
    return NULL;
}

// Everybody who played has the record and the result by now, so the table itself can go.
static bool hall_is_spent(const struct room *room)
{
    return room->told.stage == TABLE_OVER && room->ledger.credited && TAILQ_EMPTY(&room->peers);
}

// Counts the tables of one opener, or of all if that is NULL. At the limit, the one that finished first makes way.
static bool hall_make_way(struct hall *hall, const struct person *opener, size_t limit)
{
    struct room *room, *oldest = NULL;
    size_t count = 0;
    TAILQ_FOREACH (room, &hall->rooms, in_hall) {
        if (opener != NULL && !person_equals(&room->ledger.opener, opener))
            continue;
        count++;
        if (hall_is_spent(room) && (oldest == NULL || room->ledger.ended < oldest->ledger.ended))
            oldest = room;
    }
    if (count >= limit && oldest != NULL)
        room_close(oldest, "");
    return count < limit || oldest != NULL;
}

static bool hall_find_space(struct hall *hall, const char *name, const struct person *opener, struct error *error)
{
    struct room *namesake = hall_find_name(hall, name, NULL);
    if (namesake != NULL) {
        bool theirs = room_may_close(namesake, opener) || room_seat_of(namesake, opener) != NO_SEAT;
        if (!theirs || !hall_is_spent(namesake))
            return FAIL(error, "there is already a table \"%s\"; join it, or choose another name", name);
        room_close(namesake, "");
    }
    if (person_is_guest(opener) && !hall_make_way(hall, opener, LIMIT_GUEST_TABLES))
        return FAIL(error, "a guest may have %d tables open; finish or close one first", LIMIT_GUEST_TABLES);
    return hall_make_way(hall, NULL, LIMIT_TABLES) ||
           FAIL(error, "the server has %d tables open, which is its limit", LIMIT_TABLES);
}

struct room *hall_open(struct hall *hall, const struct id *id, const struct table_terms *terms,
                       const struct person *opener, struct error *error)
{
    if (!terms_check_opening(terms, person_is_guest(opener), error) ||
        !hall_find_space(hall, terms->name, opener, error))
        return NULL;
    struct room *room = room_new(hall, id);
    room->ledger.terms = *terms;
    room->ledger.opener = *opener;
    return room;
}

static void hall_sweep_room(struct hall *hall, struct room *room)
{
    struct id id = room->id;
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS && room != NULL; seat++)
        if ((room->ledger.stand_ins >> seat & 1) == 0 && guests_is_withdrawn(hall->home, &room->ledger.people[seat])) {
            room_give_up_seat(room, seat);
            room = hall_find_id(hall, &id);
        }
}

void hall_sweep_guests(struct hall *hall)
{
    struct peer *peer;
    TAILQ_FOREACH (peer, &hall->peers, in_hall)
        if (guests_is_withdrawn(hall->home, &peer->person))
            peer_dismiss(peer, FAREWELL_FINAL, GUEST_WITHDRAWN);
    struct room *room, *next;
    TAILQ_FOREACH_SAFE (room, &hall->rooms, in_hall, next)
        hall_sweep_room(hall, room);
}

void hall_write_listing(const struct hall *hall, const struct person *reader, struct buffer *out)
{
    const struct room *room;
    TAILQ_FOREACH (room, &hall->rooms, in_hall) {
        struct table_status status;
        herald_summarise(room, reader, &status);
        table_status_write(&status, out);
    }
    const struct peer *peer;
    TAILQ_FOREACH (peer, &hall->peers, in_hall)
        if (peer->in_lobby && !peer->leaving)
            message_write(out, "person", peer->person.name);
    buffer_add(out, "done\n");
}

void hall_changed(struct hall *hall)
{
    hall->lobby_stale = true;
    if (!evtimer_pending(hall->lobby_timer, NULL))
        hall_schedule(hall->lobby_timer, LOBBY_DELAY_MS);
}

// With many tables and many in the lobby this takes a while, so it is done in slices, between which moves get through.
void hall_tell_lobby(evutil_socket_t unused, short what, void *argument)
{
    (void)unused, (void)what;
    struct hall *hall = argument;
    int64_t deadline_ms = clock_now_ms() + LOBBY_SLICE_MS;
    bool behind = false, marking = hall->lobby_stale && !hall->lobby_sliced;
    hall->lobby_stale &= !marking;
    hall->lobby_sliced = false;
    struct buffer out = {0};
    struct peer *peer;
    TAILQ_FOREACH (peer, &hall->peers, in_hall) {
        peer->lobby_stale |= peer->in_lobby && marking;
        if (peer->lobby_stale && peer_is_behind(peer)) {
            behind = true;
        } else if (peer->lobby_stale && out.length > 0 && clock_until(deadline_ms) == 0) {
            hall->lobby_sliced = true;
        } else if (peer->lobby_stale) {
            buffer_truncate(&out, 0);
            hall_write_listing(hall, &peer->person, &out);
            peer_send(peer, &out);
            peer->lobby_stale = false;
        }
    }
    if (hall->lobby_sliced || behind || hall->lobby_stale)
        hall_schedule(hall->lobby_timer, hall->lobby_sliced ? LOBBY_REST_MS : LOBBY_DELAY_MS);
    buffer_free(&out);
}

void hall_close(struct hall *hall, enum farewell farewell)
{
    if (hall->closing)
        return;
    hall->closing = true;
    hall->farewell = farewell;
    event_base_loopbreak(hall->base);
}

void hall_watch_idleness(struct hall *hall)
{
    if (hall->peer_count == 0 && hall->idle_seconds > 0)
        hall_schedule(hall->idle_timer, (int64_t)hall->idle_seconds * 1000);
    else
        evtimer_del(hall->idle_timer);
}

void hall_schedule(struct event *timer, int64_t delay_ms)
{
    if (delay_ms < 0)
        delay_ms = 0;
    evtimer_add(timer, (&(struct timeval){.tv_sec = delay_ms / 1000, .tv_usec = delay_ms % 1000 * 1000}));
}
