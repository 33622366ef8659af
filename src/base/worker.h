// One job on a thread of its own, for a poll loop that must not wait for it. Embed a zeroed worker in the job's
// struct, and reach that from `work` with CONTAINER_OF.
#pragma once

#include "base/error.h"

#include <pthread.h>
#include <stdatomic.h>

struct worker {
    void (*work)(struct worker *worker);
    atomic_bool stop; // the job should end as soon as it can
    atomic_bool done;
    bool started;
    pthread_t thread;
    int wake[2];
};

bool worker_start(struct worker *worker, void (*work)(struct worker *worker), struct error *error);

// Readable once the job is done; -1 when there is no job.
int worker_fd(const struct worker *worker);

// True, once, when the job is done and its results may be read.
bool worker_collect(struct worker *worker);

// Waits for any job to be done.
void worker_finish(struct worker *worker);

// Stops any job, and waits for it to notice.
void worker_cancel(struct worker *worker);
