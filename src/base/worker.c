#include "base/worker.h"

#include "base/file.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

enum { STACK_BYTES = 8 << 20 }; // search recurses, and some systems give a thread very little

static void *worker_main(void *argument)
{
    struct worker *worker = argument;
    worker->work(worker);
    atomic_store(&worker->done, true);
    file_write_all(worker->wake[1], "", 1);
    return NULL;
}

static void worker_close_pipe(struct worker *worker)
{
    close(worker->wake[0]);
    close(worker->wake[1]);
}

bool worker_start(struct worker *worker, void (*work)(struct worker *worker), struct error *error)
{
    if (!file_open_wake_pipe(worker->wake, error))
        return false;
    worker->work = work;
    atomic_store(&worker->stop, false);
    atomic_store(&worker->done, false);

    // Signals belong to the poll loop, except those of a crash, whose handlers restore the terminal.
    sigset_t blocked, old;
    sigfillset(&blocked);
    for (const int *crash = (const int[]){SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, 0}; *crash; crash++)
        sigdelset(&blocked, *crash);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_sigmask(SIG_BLOCK, &blocked, &old);
    int cause = pthread_create(&worker->thread, &attributes, worker_main, worker);
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    pthread_attr_destroy(&attributes);

    worker->started = cause == 0;
    if (worker->started)
        return true;
    worker_close_pipe(worker);
    errno = cause;
    return FAIL_ERRNO(error, "cannot start a thread");
}

int worker_fd(const struct worker *worker)
{
    return worker->started ? worker->wake[0] : -1;
}

bool worker_collect(struct worker *worker)
{
    if (!worker->started || !atomic_load(&worker->done))
        return false;
    worker_cancel(worker);
    return true;
}

void worker_finish(struct worker *worker)
{
    if (!worker->started)
        return;
    pthread_join(worker->thread, NULL);
    worker_close_pipe(worker);
    worker->started = false;
}

void worker_cancel(struct worker *worker)
{
    atomic_store(&worker->stop, true);
    worker_finish(worker);
}
