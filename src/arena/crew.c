#include "arena/crew.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/worker.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    BATCH_NS = 10000000, // long enough that handing over costs nothing, short enough that little is lost to Ctrl-C
    BATCH_GAMES = 4096,  // at most
    SLOTS_PER_THREAD = 8,
};

struct slot {
    struct batch batch;
    size_t game_capacity, mark_capacity;
    bool played;
};

struct member {
    struct worker worker;
    struct crew *crew;
};

struct crew {
    struct umpire_setup setup;
    struct member *members;
    int32_t member_count;
    int wake[2];
    struct slot *slots; // a ring
    size_t slot_count;

    pthread_mutex_t lock; // over the rest, and each slot's `played`
    pthread_cond_t changed;
    size_t claimed, released; // batches so far
    int64_t next_deal;
    bool stopping;
};

static bool crew_is_watched(const struct crew *crew)
{
    return crew->setup.gallery != NULL && atomic_load(&crew->setup.gallery->open);
}

// Takes up to `wanted` deals, or returns NULL when there is no more to do.
static struct slot *crew_claim(struct crew *crew, const struct member *member, int32_t wanted)
{
    int64_t share = terms_share(crew->setup.terms);
    struct slot *slot = NULL;
    pthread_mutex_lock(&crew->lock);
    while (!crew->stopping && crew->next_deal < share &&
           (crew->claimed - crew->released == crew->slot_count || (member != crew->members && crew_is_watched(crew))))
        pthread_cond_wait(&crew->changed, &crew->lock);
    if (!crew->stopping && crew->next_deal < share) {
        int64_t fair = (share - crew->next_deal + crew->member_count - 1) / crew->member_count;
        slot = &crew->slots[crew->claimed++ % crew->slot_count];
        slot->batch.first = crew->next_deal;
        slot->batch.count = crew_is_watched(crew) ? 1 : (int32_t)(fair < wanted ? fair : wanted);
        crew->next_deal += slot->batch.count;
    }
    pthread_mutex_unlock(&crew->lock);
    return slot;
}

static bool crew_play(const struct terms *terms, struct umpire *umpire, struct slot *slot)
{
    struct batch *batch = &slot->batch;
    size_t count = (size_t)batch->count, games = (size_t)terms_games_per_deal(terms);
    batch->games = memory_grow(batch->games, &slot->game_capacity, count * games, sizeof *batch->games);
    batch->marks = memory_grow(batch->marks, &slot->mark_capacity, count, sizeof *batch->marks);
    buffer_truncate(&batch->records, 0);
    buffer_truncate(&batch->forfeits, 0);
    for (size_t i = 0; i < count; i++) {
        struct deal_output output = {batch->games + i * games, &batch->records, &batch->forfeits};
        if (!umpire_play(umpire, terms_deal_number(terms, batch->first + (int64_t)i), output, &batch->failure)) {
            batch->count = (int32_t)i;
            return false;
        }
        batch->marks[i] = (struct batch_mark){batch->records.length, batch->forfeits.length};
    }
    return true;
}

// Aims the next batch at BATCH_NS, but grows by no more than half, since a few quick deals prove little.
static int32_t crew_next_size(const struct terms *terms, int32_t count, int64_t took_ns)
{
    int64_t size = count * (int64_t)BATCH_NS / (took_ns + 1), most = BATCH_GAMES / terms_games_per_deal(terms);
    size = size < count + count / 2 + 1 ? size : count + count / 2 + 1;
    return (int32_t)(size < 1 ? 1 : size < most ? size : most);
}

static void crew_work(struct worker *worker)
{
    struct member *member = CONTAINER_OF(worker, struct member, worker);
    struct crew *crew = member->crew;
    struct umpire_setup setup = crew->setup;
    setup.stop = &worker->stop;
    struct umpire *umpire = umpire_new(&setup);
    bool going = true;
    int32_t wanted = 1;
    for (struct slot *slot; going && (slot = crew_claim(crew, member, wanted)) != NULL;) {
        int64_t began = clock_now_ns();
        going = crew_play(setup.terms, umpire, slot);
        wanted = crew_next_size(setup.terms, slot->batch.count, clock_now_ns() - began);
        pthread_mutex_lock(&crew->lock);
        slot->played = true;
        pthread_mutex_unlock(&crew->lock);
        file_write_all(crew->wake[1], "", 1);
    }
    umpire_free(umpire);
}

struct crew *crew_start(struct umpire_setup setup, int64_t first, int32_t threads, struct error *error)
{
    struct crew *crew = memory_allocate(1, sizeof *crew);
    if (!file_open_wake_pipe(crew->wake, error)) {
        free(crew);
        return NULL;
    }
    int64_t left = terms_share(setup.terms) - first;
    crew->setup = setup;
    crew->next_deal = first;
    crew->member_count = left >= threads ? threads : left > 0 ? (int32_t)left : 1;
    crew->members = memory_allocate((size_t)crew->member_count, sizeof *crew->members);
    crew->slot_count = (size_t)crew->member_count * SLOTS_PER_THREAD;
    crew->slots = memory_allocate(crew->slot_count, sizeof *crew->slots);
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->changed, NULL);
    // The first member starts last: only it can be held up by a gallery, which would keep a failure from ending.
    for (int32_t i = crew->member_count - 1; i >= 0; i--) {
        crew->members[i].crew = crew;
        if (!worker_start(&crew->members[i].worker, crew_work, error)) {
            crew_stop(crew);
            return NULL;
        }
    }
    return crew;
}

void crew_stop(struct crew *crew)
{
    pthread_mutex_lock(&crew->lock);
    crew->stopping = true;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
    for (int32_t i = 0; i < crew->member_count; i++)
        atomic_store(&crew->members[i].worker.stop, true);
    for (int32_t i = 0; i < crew->member_count; i++)
        worker_cancel(&crew->members[i].worker);

    for (struct slot *slot = crew->slots; slot < crew->slots + crew->slot_count; slot++) {
        free(slot->batch.games);
        free(slot->batch.marks);
        buffer_free(&slot->batch.records);
        buffer_free(&slot->batch.forfeits);
    }
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
    close(crew->wake[0]);
    close(crew->wake[1]);
    free(crew->slots);
    free(crew->members);
    free(crew);
}

int crew_fd(const struct crew *crew)
{
    return crew->wake[0];
}

const struct batch *crew_next(struct crew *crew)
{
    char wakes[256];
    while (read(crew->wake[0], wakes, sizeof wakes) == sizeof wakes)
        continue;
    pthread_mutex_lock(&crew->lock);
    const struct slot *slot = &crew->slots[crew->released % crew->slot_count];
    const struct batch *batch = slot->played ? &slot->batch : NULL;
    pthread_mutex_unlock(&crew->lock);
    return batch;
}

void crew_release(struct crew *crew)
{
    pthread_mutex_lock(&crew->lock);
    struct slot *slot = &crew->slots[crew->released++ % crew->slot_count];
    slot->played = false;
    bool more = crew->slots[crew->released % crew->slot_count].played;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
    if (more)
        file_write_all(crew->wake[1], "", 1);
}

int32_t crew_processors(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed; // a job on a cluster gets only some of the machine
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    return (int32_t)(count < 1 ? 1 : count < MAX_THREADS ? count : MAX_THREADS);
}
