// Keeps a table's file in step with its ledger, one write at a time. Changes made during a write go in the next.
#include "base/file.h"
#include "base/memory.h"
#include "net/server/file_results.h"
#include "net/server/tables.h"

#include <stdlib.h>
#include <string.h>

enum {
    RETRY_MS = 500,
    MOST_STATE_BYTES = 64 << 10, // of state lines that later ones have replaced, before the file is written afresh
};

enum chore { CHORE_APPEND, CHORE_REPLACE, CHORE_REMOVE };

struct keeper {
    struct room *room; // NULL once that is gone
    struct disk *disk;
    char path[PATH_MAX];
    struct event *retry;
    bool busy, wanted_again, remove;

    // What the file holds.
    bool sound; // it is known to end with a whole batch, so it can be added to
    struct buffer state;
    size_t state_bytes;
    struct progress progress;

    // The job, which belongs to the disk while `busy`.
    struct disk_job job;
    enum chore chore;
    struct buffer bytes;
    struct credit *credit; // to be given once the bytes are saved, or NULL
    bool saved, credited;
    struct error failure;
};

static void keeper_work(struct disk_job *job)
{
    struct keeper *keeper = CONTAINER_OF(job, struct keeper, job);
    if (keeper->chore == CHORE_REMOVE)
        keeper->saved = disk_remove(keeper->path, &keeper->failure);
    else if (keeper->chore == CHORE_REPLACE)
        keeper->saved = disk_replace(keeper->path, &keeper->bytes, &keeper->failure);
    else
        keeper->saved = disk_append(keeper->path, &keeper->bytes, &keeper->failure);
    keeper->credited = keeper->saved && keeper->credit != NULL && credit_give(keeper->credit);
}

static void keeper_submit(struct keeper *keeper, enum chore chore)
{
    keeper->chore = chore;
    keeper->busy = true;
    disk_submit(keeper->disk, &keeper->job);
}

// After the room and any write are gone.
static void keeper_finish(struct keeper *keeper)
{
    if (keeper->remove) {
        keeper->remove = false;
        keeper_submit(keeper, CHORE_REMOVE);
        return;
    }
    buffer_free(&keeper->state);
    free(keeper);
}

static void keeper_report(struct keeper *keeper, struct room *room)
{
    room->announced = true;
    keeper->sound = keeper->saved;
    if (!keeper->saved) {
        if (room->trouble.text[0] == '\0')
            fprintf(stderr, "bones: %s: %s\n", keeper->path, keeper->failure.text);
        room->trouble = keeper->failure;
        hall_schedule(keeper->retry, RETRY_MS);
        herald_update(room);
        return;
    }
    room->trouble.text[0] = '\0';
    room->told = keeper->progress;
    bool credited = keeper->credited && room->ledger.match == room->told.moment.match;
    room->ledger.credited |= credited;
    herald_update(room);
    if (keeper->wanted_again || credited)
        keeper_save(keeper);
}

static void keeper_done(struct disk_job *job)
{
    struct keeper *keeper = CONTAINER_OF(job, struct keeper, job);
    keeper->busy = false;
    buffer_free(&keeper->bytes);
    credit_free(keeper->credit);
    keeper->credit = NULL;
    if (keeper->room != NULL)
        keeper_report(keeper, keeper->room);
    else
        keeper_finish(keeper);
}

static void keeper_retry(evutil_socket_t unused, short what, void *argument)
{
    (void)unused, (void)what;
    keeper_save(argument);
}

struct keeper *keeper_new(struct room *room)
{
    struct keeper *keeper = memory_allocate(1, sizeof *keeper);
    char name[64];
    snprintf(name, sizeof name, "tables/%s.table", room->id.text);
    if (!file_join(keeper->path, sizeof keeper->path, room->hall->home->state, name, NULL))
        keeper->path[0] = '\0'; // so every write fails, and the table says so
    keeper->room = room;
    keeper->disk = room->hall->disk;
    keeper->retry = evtimer_new(room->hall->base, keeper_retry, keeper);
    keeper->job = (struct disk_job){.work = keeper_work, .done = keeper_done};
    return keeper;
}

void keeper_free(struct keeper *keeper, bool remove)
{
    event_free(keeper->retry);
    keeper->room = NULL;
    keeper->remove = remove;
    if (!keeper->busy)
        keeper_finish(keeper);
}

// Adds the state line to the batch if it differs from the file's, or the file is to be replaced.
static void keeper_write_state(struct keeper *keeper, bool afresh)
{
    struct buffer state = {0};
    ledger_write_state(&keeper->room->ledger, &state);
    if (afresh || strcmp(state.bytes, buffer_text(&keeper->state)) != 0) {
        buffer_add(&keeper->bytes, state.bytes);
        keeper->state_bytes = afresh ? 0 : keeper->state_bytes + state.length;
    }
    buffer_free(&keeper->state);
    keeper->state = state;
}

void keeper_save(struct keeper *keeper)
{
    keeper->wanted_again = keeper->busy;
    if (keeper->busy)
        return;
    const struct room *room = keeper->room;
    struct progress progress = room_progress(room);
    bool rematch = progress.moment.match != keeper->progress.moment.match && keeper->progress.length > 0;
    bool afresh = !keeper->sound || rematch || keeper->state_bytes > MOST_STATE_BYTES;
    if (afresh)
        buffer_add(&keeper->bytes, LEDGER_PREAMBLE);
    keeper_write_state(keeper, afresh);
    ledger_write_record(&room->ledger, afresh ? 0 : keeper->progress.length, &keeper->bytes);
    if (keeper->bytes.length == 0)
        return;
    buffer_add(&keeper->bytes, LEDGER_COMMIT);
    keeper->progress = progress;
    if (progress.stage == TABLE_OVER && !room->ledger.credited)
        keeper->credit = credit_new(room->hall->home, &room->id, &room->ledger);
    keeper_submit(keeper, afresh ? CHORE_REPLACE : CHORE_APPEND);
}
