#include "net/server/table_store.h"

#include "base/file.h"
#include "base/memory.h"
#include "net/server/broadcast.h"
#include "net/server/disk.h"
#include "net/server/finished_match.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    RETRY_MS = 500,
    MOST_STATE_BYTES = 128 << 10, // of added lines that later ones may outdate, before the file is written afresh
};

struct table_store {
    struct shared_table *shared; // NULL once that is gone
    struct disk *disk;
    char path[PATH_MAX];
    struct event *retry;
    bool busy, wanted_again, remove;

    // What the file holds.
    bool sound; // it is known to end with a whole batch, so it can be added to
    struct buffer state, wait;
    size_t state_bytes;
    struct progress progress;

    // The job, which belongs to the disk while `busy`.
    struct disk_job job;
    enum file_change change;
    struct buffer bytes;
    struct finished_match *finished; // to be given once the bytes are saved, or NULL
    bool saved, credited;
    int cause; // errno, if it was not saved
};

static void table_store_work(struct disk_job *job)
{
    struct table_store *store = CONTAINER_OF(job, struct table_store, job);
    store->saved = disk_write(store->change, store->path, &store->bytes);
    store->cause = errno;
    store->credited = store->saved && store->finished != NULL && finished_match_file(store->finished);
}

static void table_store_submit(struct table_store *store, enum file_change change)
{
    store->change = change;
    store->busy = true;
    disk_submit(store->disk, &store->job);
}

// After the table and any write are gone.
static void table_store_finish(struct table_store *store)
{
    if (store->remove) {
        store->remove = false;
        table_store_submit(store, FILE_REMOVE);
        return;
    }
    buffer_free(&store->state);
    buffer_free(&store->wait);
    free(store);
}

static void table_store_report(struct table_store *store, struct shared_table *shared)
{
    shared->announced |= !store->saved || !store->wanted_again;
    store->sound = store->saved;
    if (!store->saved) {
        bool is_news = !shared_table_is_troubled(shared);
        shared->trouble = NOTICE(NOTICE_CANNOT_SAVE, .number = store->cause);
        if (is_news)
            fprintf(stderr, "bones: %s: %s\n", store->path, notice_words(shared->trouble, NULL).text);
        timer_schedule(store->retry, RETRY_MS);
        broadcast_update(shared);
        return;
    }
    shared->trouble.code = NOTICE_VERBATIM;
    shared->told = store->progress;
    bool credited = store->credited && shared->file.match == shared->told.moment.match;
    shared->file.credited |= credited;
    broadcast_update(shared);
    if (store->wanted_again || credited)
        table_store_save(store);
}

static void table_store_done(struct disk_job *job)
{
    struct table_store *store = CONTAINER_OF(job, struct table_store, job);
    store->busy = false;
    buffer_free(&store->bytes);
    finished_match_free(store->finished);
    store->finished = NULL;
    if (store->shared != NULL)
        table_store_report(store, store->shared);
    else
        table_store_finish(store);
}

static void table_store_retry(evutil_socket_t unused, short what, void *argument)
{
    (void)unused, (void)what;
    table_store_save(argument);
}

struct table_store *table_store_new(struct shared_table *shared)
{
    struct table_store *store = memory_allocate(1, sizeof *store);
    char name[64];
    snprintf(name, sizeof name, "tables/%s.table", shared->id.text);
    if (!file_join(store->path, sizeof store->path, shared->server->home->state, name, NULL))
        store->path[0] = '\0'; // so every write fails, and the table says so
    store->shared = shared;
    store->disk = shared->server->disk;
    store->retry = evtimer_new(shared->server->base, table_store_retry, store);
    store->job = (struct disk_job){.work = table_store_work, .done = table_store_done};
    return store;
}

void table_store_free(struct table_store *store, bool remove)
{
    event_free(store->retry);
    store->shared = NULL;
    store->remove = remove;
    if (!store->busy)
        table_store_finish(store);
}

// Adds the line to the batch if it differs from the file's, or the file is to be replaced.
static void table_store_write_line(struct table_store *store, void (*write)(const struct table_file *, struct buffer *),
                                   struct buffer *saved, bool afresh)
{
    struct buffer line = {0};
    write(&store->shared->file, &line);
    if (afresh || strcmp(line.bytes, buffer_text(saved)) != 0)
        buffer_add(&store->bytes, line.bytes);
    buffer_free(saved);
    *saved = line;
}

// The last write turned out to hold all that there is.
static void table_store_announce(struct shared_table *shared)
{
    if (shared->announced)
        return;
    shared->announced = true;
    broadcast_update(shared);
}

void table_store_save(struct table_store *store)
{
    store->wanted_again = store->busy;
    if (store->busy)
        return;
    struct shared_table *shared = store->shared;
    struct progress progress = shared_table_progress(shared);
    bool rematch = progress.moment.match != store->progress.moment.match && store->progress.length > 0;
    bool edited = progress.moment.edits != store->progress.moment.edits;
    bool afresh = !store->sound || rematch || edited || store->state_bytes > MOST_STATE_BYTES;
    if (afresh)
        buffer_add(&store->bytes, TABLE_FILE_PREAMBLE);
    table_store_write_line(store, table_file_write_state, &store->state, afresh);
    table_store_write_line(store, table_file_write_wait, &store->wait, afresh);
    chat_log_save(&shared->file.chat, afresh ? 0 : store->progress.chat, afresh, &store->bytes);
    store->state_bytes = afresh ? 0 : store->state_bytes + store->bytes.length;
    table_file_write_record(&shared->file, afresh ? 0 : store->progress.length, &store->bytes);
    if (store->bytes.length == 0 && progress.reminders == store->progress.reminders) {
        table_store_announce(shared);
        return;
    }
    buffer_add(&store->bytes, TABLE_FILE_COMMIT);
    store->progress = progress;
    if (progress.stage == TABLE_OVER && !shared->file.credited)
        store->finished = finished_match_new(shared->server->home, &shared->id, &shared->file);
    table_store_submit(store, afresh ? FILE_REPLACE : FILE_APPEND);
}
