#include "net/server/server.h"

#include "base/clock.h"
#include "net/protocol/address.h"
#include "net/server/tables.h"

#include <event2/listener.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FAREWELL_MS = 500, ACCEPT_PAUSE_MS = 200 };

struct server {
    struct hall hall;
    struct evconnlistener *listener;
    struct event *listen_again, *interrupted, *terminated;
};

static void server_accept(struct evconnlistener *listener, evutil_socket_t fd, struct sockaddr *from, int length,
                          void *argument)
{
    (void)listener, (void)from, (void)length;
    struct server *server = argument;
    if (address_is_own(fd))
        peer_accept(&server->hall, fd);
    else
        close(fd);
}

// Out of descriptors, the socket stays readable, and the loop would spin on it.
static void server_pause_accepting(struct evconnlistener *listener, void *argument)
{
    struct server *server = argument;
    evconnlistener_disable(listener);
    hall_schedule(server->listen_again, ACCEPT_PAUSE_MS);
}

static void server_resume_accepting(evutil_socket_t unused, short what, void *argument)
{
    (void)unused, (void)what;
    struct server *server = argument;
    evconnlistener_enable(server->listener);
}

// Ctrl-C is the host's word. SIGTERM may come from a logout, so like idleness it lets clients start another server.
static void server_end(evutil_socket_t signal_number, short what, void *argument)
{
    bool stopped = (what & EV_SIGNAL) != 0 && signal_number == SIGINT;
    hall_close(argument, stopped ? FAREWELL_FINAL : FAREWELL_RESTART);
}

static void server_prepare_process(void)
{
    address_allow_many_files();
    umask(077);
    signal(SIGHUP, SIG_IGN);
}

static void server_make_events(struct server *server)
{
    struct hall *hall = &server->hall;
    TAILQ_INIT(&hall->rooms);
    TAILQ_INIT(&hall->peers);
    for (enum thought kind = 0; kind < THOUGHT_COUNT; kind++)
        TAILQ_INIT(&hall->thought_queues[kind]);
    hall->lobby_timer = evtimer_new(hall->base, hall_tell_lobby, hall);
    hall->idle_timer = evtimer_new(hall->base, server_end, hall);
    server->listen_again = evtimer_new(hall->base, server_resume_accepting, server);
    server->interrupted = evsignal_new(hall->base, SIGINT, server_end, hall);
    server->terminated = evsignal_new(hall->base, SIGTERM, server_end, hall);
    evsignal_add(server->interrupted, NULL);
    evsignal_add(server->terminated, NULL);
}

static bool server_listen(struct server *server, struct error *error)
{
    int fd = address_listen(server->hall.home, error);
    if (fd < 0)
        return false;
    server->listener = evconnlistener_new(server->hall.base, server_accept, server,
                                          LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, 0, fd);
    if (server->listener == NULL) {
        close(fd);
        return FAIL(error, "cannot listen on the server's socket");
    }
    evconnlistener_set_error_cb(server->listener, server_pause_accepting);
    return true;
}

// Saves and tells the last moves, then gives the peers a moment to take their farewells.
static void server_see_peers_out(struct server *server)
{
    struct hall *hall = &server->hall;
    char path[PATH_MAX];
    if (hall->farewell == FAREWELL_FINAL)
        address_mark_stopped(hall->home, true);
    if (address_file(hall->home, "socket", path, NULL))
        unlink(path);
    evtimer_del(server->listen_again);
    evconnlistener_free(server->listener);
    disk_drain(hall->disk);
    struct peer *peer;
    TAILQ_FOREACH (peer, &hall->peers, in_hall)
        peer_dismiss(peer, hall->farewell,
                     hall->farewell == FAREWELL_FINAL ? SERVER_STOPPED : "the server is starting again");
    int64_t deadline_ms = clock_now_ms() + FAREWELL_MS;
    while (hall->peer_count > 0 && clock_until(deadline_ms) > 0) {
        hall_schedule(hall->lobby_timer, clock_until(deadline_ms)); // only to end the wait
        event_base_loop(hall->base, EVLOOP_ONCE);
    }
}

static void server_free(struct server *server)
{
    struct hall *hall = &server->hall;
    struct peer *peer, *next_peer;
    TAILQ_FOREACH_SAFE (peer, &hall->peers, in_hall, next_peer)
        peer_free(peer);
    if (hall->disk != NULL)
        disk_drain(hall->disk);
    struct room *room, *next_room;
    TAILQ_FOREACH_SAFE (room, &hall->rooms, in_hall, next_room)
        room_free(room);
    if (hall->disk != NULL)
        disk_close(hall->disk);
    struct event *events[] = {hall->lobby_timer, hall->idle_timer, server->listen_again, server->interrupted,
                              server->terminated};
    for (size_t i = 0; i < sizeof events / sizeof(struct event *); i++)
        event_free(events[i]);
    event_base_free(hall->base);
}

static bool server_serve(struct server *server, struct error *error)
{
    struct hall *hall = &server->hall;
    hall->base = event_base_new();
    if (hall->base == NULL)
        return FAIL(error, "cannot start the event loop");
    server_make_events(server);
    hall->disk = disk_open(hall->base, error);
    bool started = hall->disk != NULL && hall_load(hall, error) && server_listen(server, error);
    if (started) {
        address_mark_stopped(hall->home, false);
        hall_watch_idleness(hall);
        event_base_dispatch(hall->base);
        server_see_peers_out(server);
    }
    hall->closing = true;
    server_free(server);
    return started;
}

bool server_run(const struct home *home, const char *program, int32_t idle_seconds, struct error *error)
{
    struct server server = {.hall = {.home = home, .edition = edition_of(program), .idle_seconds = idle_seconds}};
    server_prepare_process();
    if (chdir("/") != 0) // so that it keeps no folder in use
        return FAIL_ERRNO(error, "cannot leave the current folder");
    // The lock is held until the process ends, so whoever waits for that finds it truly gone.
    return address_lock(home, error) >= 0 && server_serve(&server, error);
}
