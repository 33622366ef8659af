// A few threads that do the server's writing, so that the event loop never waits for the disk.
#pragma once

#include "base/buffer.h"

#include <sys/queue.h>

struct event_base;
struct disk;

// Embed it in the job's struct. It belongs to the disk from disk_submit until `done` is called.
struct disk_job {
    void (*work)(struct disk_job *job); // on one of the threads
    void (*done)(struct disk_job *job); // then on the event loop
    TAILQ_ENTRY(disk_job) queue;
};

struct disk *disk_open(struct event_base *base, struct error *error);
void disk_submit(struct disk *disk, struct disk_job *job);

// Waits for every job, those that `done` submits included.
void disk_drain(struct disk *disk);
void disk_close(struct disk *disk);

// For `work`. It returns once the change would outlast a power cut. On failure errno tells why.
enum file_change { FILE_APPEND, FILE_REPLACE, FILE_REMOVE };
bool disk_write(enum file_change change, const char *path, const struct buffer *bytes);
