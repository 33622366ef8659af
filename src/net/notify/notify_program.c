#include "net/notify/notify_program.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/print.h"
#include "base/process.h"
#include "net/protocol/address.h"

#include <event2/event.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_RUNNING = 64, // past this the oldest is ended, so that no message waits for another
    LONGEST_RUN_MS = 60000,
    POLL_MS = 200,
};

struct notify_run {
    pid_t process;
    int64_t deadline_ms;
};

struct notify_program {
    const struct home *host;
    struct event *poll;
    struct notify_run *runs; // oldest first, until each is reaped
    size_t count, capacity;
};

// Returns whether it has ended.
static bool notify_run_check(const struct notify_run *run)
{
    int status = 0;
    if (waitpid(run->process, &status, WNOHANG) == 0) {
        if (clock_until(run->deadline_ms) == 0)
            kill(-run->process, SIGKILL);
        return false;
    }
    struct error failure;
    if (WIFEXITED(status))
        error_set(&failure, "notify failed with status %d", WEXITSTATUS(status));
    else
        error_set(&failure, "notify crashed, or took too long and was ended");
    if (status != 0)
        error_print(&failure);
    return true;
}

static void notify_program_poll(evutil_socket_t unused, short what, void *argument)
{
    (void)unused, (void)what;
    struct notify_program *program = argument;
    size_t kept = 0;
    for (size_t i = 0; i < program->count; i++)
        if (!notify_run_check(&program->runs[i]))
            program->runs[kept++] = program->runs[i];
    program->count = kept;
    if (kept == 0)
        event_del(program->poll);
}

struct notify_program *notify_program_new(struct event_base *base, const struct home *host)
{
    struct notify_program *program = memory_allocate(1, sizeof *program);
    program->host = host;
    program->poll = event_new(base, -1, EV_PERSIST, notify_program_poll, program);
    return program;
}

void notify_program_free(struct notify_program *program)
{
    event_free(program->poll);
    free(program->runs);
    free(program);
}

static bool notify_program_find(const struct notify_program *program, char path[static PATH_MAX])
{
    char folder[PATH_MAX];
    struct stat status;
    address_config_folder(program->host, folder);
    return file_join(path, PATH_MAX, folder, "notify", NULL) && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           access(path, X_OK) == 0;
}

bool notify_program_exists(const struct notify_program *program)
{
    char path[PATH_MAX];
    return notify_program_find(program, path);
}

bool notify_program_is_running(const struct notify_program *program)
{
    return program->count > 0;
}

void notify_program_run(struct notify_program *program, const char *input)
{
    char path[PATH_MAX];
    struct error error;
    if (!notify_program_find(program, path))
        return;
    if (program->count >= MOST_RUNNING)
        kill(-program->runs[program->count - MOST_RUNNING].process, SIGKILL);
    pid_t process = process_start((const char *const[]){path, NULL}, input, &error);
    if (process < 0) {
        error_print(&error);
        return;
    }
    program->runs = memory_grow(program->runs, &program->capacity, program->count + 1, sizeof *program->runs);
    program->runs[program->count++] = (struct notify_run){process, clock_now_ms() + LONGEST_RUN_MS};
    if (!event_pending(program->poll, EV_TIMEOUT, NULL))
        event_add(program->poll, &(struct timeval){.tv_usec = (suseconds_t)POLL_MS * 1000});
}
