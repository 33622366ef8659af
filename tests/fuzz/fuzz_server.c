// What clients say to the server. Each line begins with a byte that chooses one of a few connections, and a line
// with no more than that hangs it up. The hall is real; the disk, the statistics and the computers are left out, so
// no input can write a file or start a bot.
#include "fuzz/fuzz.h"
#include "net/server/file_results.h"
#include "net/server/tables.h"

#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CONNECTIONS = 3 };

struct disk {
    TAILQ_HEAD(, disk_job) jobs;
};

void disk_submit(struct disk *disk, struct disk_job *job)
{
    TAILQ_INSERT_TAIL(&disk->jobs, job, queue);
}

void disk_drain(struct disk *disk)
{
    for (struct disk_job *job; (job = TAILQ_FIRST(&disk->jobs)) != NULL;) {
        TAILQ_REMOVE(&disk->jobs, job, queue);
        job->work(job);
        job->done(job);
    }
}

// Whatever the server writes, it must be able to load.
bool disk_replace(const char *path, const struct buffer *bytes, struct error *error)
{
    (void)path;
    struct ledger *ledger = memory_allocate(1, sizeof *ledger);
    REQUIRE(ledger_parse(ledger, bytes->bytes, bytes->length, error), error->text);
    ledger_free(ledger);
    free(ledger);
    return true;
}

bool disk_append(const char *path, const struct buffer *bytes, struct error *error)
{
    (void)path, (void)bytes, (void)error;
    return true;
}

bool disk_remove(const char *path, struct error *error)
{
    (void)path, (void)error;
    return true;
}

struct credit *credit_new(const struct home *host, const struct id *table, const struct ledger *ledger)
{
    (void)host, (void)table, (void)ledger;
    return NULL;
}

bool credit_give(const struct credit *credit)
{
    return credit != NULL;
}

void credit_free(struct credit *credit)
{
    free(credit);
}

struct steward *steward_new(struct room *room)
{
    (void)room;
    return NULL;
}

void steward_update(struct steward *steward)
{
    (void)steward;
}

void steward_free(struct steward *steward)
{
    (void)steward;
}

static void settle(struct hall *hall)
{
    event_base_loop(hall->base, EVLOOP_NONBLOCK);
    disk_drain(hall->disk);
}

static void say(struct hall *hall, int *fd, const char *line, size_t length)
{
    if (*fd < 0) {
        int pair[2];
        REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0, "no socket");
        evutil_make_socket_nonblocking(pair[0]);
        peer_accept(hall, pair[0]);
        *fd = pair[1];
    }
    if (length <= 1 || send(*fd, line, length, MSG_DONTWAIT) < 0) {
        close(*fd);
        *fd = -1;
    }
    settle(hall);
}

// The rate limit goes by the clock, and would cut every input short.
static void forgive(struct hall *hall)
{
    struct peer *peer;
    TAILQ_FOREACH (peer, &hall->peers, in_hall)
        peer->allowance_at_ms -= 1000;
}

static void converse(struct hall *hall, const char *text, const char *end)
{
    int fds[CONNECTIONS] = {-1, -1, -1};
    while (text < end && !hall->closing) {
        int *fd = &fds[(uint8_t)*text++ % CONNECTIONS];
        const char *newline = memchr(text, '\n', (size_t)(end - text)), *next = newline != NULL ? newline + 1 : end;
        say(hall, fd, text, (size_t)(next - text));
        forgive(hall);
        text = next;
    }
    hall_tell_lobby(-1, 0, hall);
    for (size_t i = 0; i < CONNECTIONS; i++)
        if (fds[i] >= 0)
            close(fds[i]);
    settle(hall);
}

static void clear(struct hall *hall)
{
    hall->closing = true;
    struct peer *peer, *next_peer;
    TAILQ_FOREACH_SAFE (peer, &hall->peers, in_hall, next_peer)
        peer_free(peer);
    disk_drain(hall->disk);
    struct room *room, *next_room;
    TAILQ_FOREACH_SAFE (room, &hall->rooms, in_hall, next_room)
        room_free(room);
    event_free(hall->lobby_timer);
    event_free(hall->idle_timer);
    event_base_free(hall->base);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct home home = {.state = "/dev/null"};
    struct disk disk = {TAILQ_HEAD_INITIALIZER(disk.jobs)};
    struct hall hall = {.home = &home,
                        .edition = {PROTOCOL_VERSION, INT32_MAX, 0},
                        .base = event_base_new(),
                        .disk = &disk,
                        .rooms = TAILQ_HEAD_INITIALIZER(hall.rooms),
                        .peers = TAILQ_HEAD_INITIALIZER(hall.peers)};
    hall.lobby_timer = evtimer_new(hall.base, hall_tell_lobby, &hall);
    hall.idle_timer = evtimer_new(hall.base, hall_tell_lobby, &hall);
    signal(SIGPIPE, SIG_IGN);
    converse(&hall, (const char *)data, (const char *)data + size);
    clear(&hall);
    return 0;
}
