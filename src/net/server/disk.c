#include "net/server/disk.h"

#include "base/file.h"
#include "base/memory.h"

#include <errno.h>
#include <event2/event.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A file system commits syncs that wait at the same time together, so more threads than cores still pay.
enum { DISK_THREADS = 16, STACK_BYTES = 1 << 20 };

TAILQ_HEAD(disk_jobs, disk_job);

struct disk {
    pthread_t threads[DISK_THREADS];
    size_t thread_count;
    size_t unfinished; // jobs whose `done` is still to be called
    int wake[2];
    struct event *woken;

    pthread_mutex_t lock; // guards what follows
    pthread_cond_t wanted;
    struct disk_jobs waiting, worked;
    bool closing;
};

static struct disk_job *disk_take(struct disk_jobs *jobs)
{
    struct disk_job *job = TAILQ_FIRST(jobs);
    if (job != NULL)
        TAILQ_REMOVE(jobs, job, queue);
    return job;
}

static void *disk_thread(void *argument)
{
    struct disk *disk = argument;
    pthread_mutex_lock(&disk->lock);
    while (!disk->closing) {
        struct disk_job *job = disk_take(&disk->waiting);
        if (job == NULL) {
            pthread_cond_wait(&disk->wanted, &disk->lock);
            continue;
        }
        pthread_mutex_unlock(&disk->lock);
        job->work(job);
        pthread_mutex_lock(&disk->lock);
        TAILQ_INSERT_TAIL(&disk->worked, job, queue);
        file_write_all(disk->wake[1], "", 1); // if the pipe is full, the loop will wake anyway
    }
    pthread_mutex_unlock(&disk->lock);
    return NULL;
}

static void disk_collect(evutil_socket_t fd, short what, void *argument)
{
    (void)what;
    struct disk *disk = argument;
    char bytes[256];
    while (read(fd, bytes, sizeof bytes) == sizeof bytes)
        continue;
    struct disk_jobs worked = TAILQ_HEAD_INITIALIZER(worked);
    pthread_mutex_lock(&disk->lock);
    TAILQ_CONCAT(&worked, &disk->worked, queue);
    pthread_mutex_unlock(&disk->lock);
    for (struct disk_job *job = TAILQ_FIRST(&worked), *next; job != NULL; job = next) {
        next = TAILQ_NEXT(job, queue);
        disk->unfinished--;
        job->done(job);
    }
}

struct disk *disk_open(struct event_base *base, struct error *error)
{
    struct disk *disk = memory_allocate(1, sizeof *disk);
    if (!file_open_wake_pipe(disk->wake, error)) {
        free(disk);
        return NULL;
    }
    pthread_mutex_init(&disk->lock, NULL);
    pthread_cond_init(&disk->wanted, NULL);
    TAILQ_INIT(&disk->waiting);
    TAILQ_INIT(&disk->worked);
    disk->woken = event_new(base, disk->wake[0], EV_READ | EV_PERSIST, disk_collect, disk);
    event_add(disk->woken, NULL);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (disk->thread_count < DISK_THREADS &&
           pthread_create(&disk->threads[disk->thread_count], &attributes, disk_thread, disk) == 0)
        disk->thread_count++;
    pthread_attr_destroy(&attributes);
    if (disk->thread_count > 0)
        return disk;
    disk_close(disk);
    error_set(error, "cannot start a thread");
    return NULL;
}

void disk_submit(struct disk *disk, struct disk_job *job)
{
    disk->unfinished++;
    pthread_mutex_lock(&disk->lock);
    TAILQ_INSERT_TAIL(&disk->waiting, job, queue);
    pthread_mutex_unlock(&disk->lock);
    pthread_cond_signal(&disk->wanted);
}

void disk_drain(struct disk *disk)
{
    while (disk->unfinished > 0) {
        poll(&(struct pollfd){.fd = disk->wake[0], .events = POLLIN}, 1, -1);
        disk_collect(disk->wake[0], EV_READ, disk);
    }
}

void disk_close(struct disk *disk)
{
    disk_drain(disk);
    pthread_mutex_lock(&disk->lock);
    disk->closing = true;
    pthread_cond_broadcast(&disk->wanted);
    pthread_mutex_unlock(&disk->lock);
    for (size_t i = 0; i < disk->thread_count; i++)
        pthread_join(disk->threads[i], NULL);
    pthread_cond_destroy(&disk->wanted);
    pthread_mutex_destroy(&disk->lock);
    event_free(disk->woken);
    close(disk->wake[0]);
    close(disk->wake[1]);
    free(disk);
}

bool disk_write(enum file_change change, const char *path, const struct buffer *bytes)
{
    if (change == FILE_REMOVE)
        return (unlink(path) == 0 || errno == ENOENT) && file_sync_name(path);
    if (change == FILE_REPLACE)
        return file_replace(path, bytes->bytes, bytes->length, NULL, NULL) && file_sync_name(path);
    int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool done = file_append(fd, bytes->bytes, bytes->length, true) == APPEND_DONE;
    file_close_keeping_errno(fd);
    return done;
}
