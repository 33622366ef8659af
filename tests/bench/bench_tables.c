// The server under load: 250 tables of Mexican Train with four clients each, every table moving once a second. A move
// is timed from being sent until the last seat's view shows it, so the sync to disk is included.
// Usage: bench_tables [SECONDS]. The tables are kept under TMPDIR, which decides the disk that is measured.
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "net/client/remote.h"
#include "net/client/server_call.h"
#include "net/protocol/address.h"
#include "support/run.h"

#include <event2/event.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>

enum { TABLES = 250, SEATS = 4, USUAL_SECONDS = 20, TARGET_MS = 50 };

struct client {
    struct identity identity;
    struct remote *remote;
    struct event *event;
    struct crowd *crowd;
};

// The people at one table.
struct crowd {
    struct client clients[SEATS];
    struct load *load;
    struct event *tick;
    struct moment answered;
    int64_t sent_ns; // 0 unless a move is on its way
};

struct load {
    struct event_base *base;
    struct crowd crowds[TABLES];
    int64_t *delays_ns;
    size_t count, capacity;
    size_t missed; // seconds in which a table could not move
};

static void crowd_note_arrival(struct crowd *crowd)
{
    for (int seat = 0; seat < SEATS; seat++)
        if (crowd->sent_ns == 0 || moment_equals(remote_status(crowd->clients[seat].remote)->moment, crowd->answered))
            return;
    struct load *load = crowd->load;
    load->delays_ns = memory_grow(load->delays_ns, &load->capacity, load->count + 1, sizeof *load->delays_ns);
    load->delays_ns[load->count++] = clock_now_ns() - crowd->sent_ns;
    crowd->sent_ns = 0;
}

static void client_hear(evutil_socket_t fd, short what, void *argument)
{
    (void)fd, (void)what;
    struct client *client = argument;
    struct link *link = remote_link(client->remote);
    link->kind->pump(link);
    if (link->scene.trouble.text[0] != '\0') {
        fprintf(stderr, "bench_tables: %s\n", link->scene.trouble.text);
        exit(EXIT_FAILURE);
    }
    crowd_note_arrival(client->crowd);
    if (scene_offers(&link->scene, REQUEST_CONTINUE))
        link_ask(link, REQUEST_CONTINUE);
}

static void crowd_move(evutil_socket_t fd, short what, void *argument)
{
    (void)fd, (void)what;
    struct crowd *crowd = argument;
    evtimer_add(crowd->tick, &(struct timeval){.tv_sec = 1});
    for (int seat = 0; seat < SEATS && crowd->sent_ns == 0; seat++) {
        struct link *link = remote_link(crowd->clients[seat].remote);
        if (!scene_offers(&link->scene, REQUEST_MOVE))
            continue;
        struct view view = reader_view(link->scene.reader);
        struct move_list legal;
        position_moves(view.position, view.hand, &legal);
        crowd->answered = remote_status(crowd->clients[seat].remote)->moment;
        crowd->sent_ns = clock_now_ns();
        link->kind->send(link, &(struct request){.kind = REQUEST_MOVE, .move = legal.moves[0]});
        return;
    }
    crowd->load->missed++;
}

static void crowd_gather(struct crowd *crowd, const struct home *home, int number)
{
    struct table_terms terms = terms_usual();
    terms.setup.choice = (struct rule_choice){.game = GAME_TRAIN, .players = SEATS};
    snprintf(terms.name, sizeof terms.name, "table %d", number);
    for (int seat = 0; seat < SEATS; seat++) {
        struct client *client = &crowd->clients[seat];
        *client = (struct client){.identity = {.host = *home, .program = BONES_PROGRAM}, .crowd = crowd};
        snprintf(client->identity.person.name, NAME_SIZE, "guest %d", number * SEATS + seat);
        client->remote =
            seat == 0 ? remote_host(&client->identity, &terms) : remote_join(&client->identity, terms.name, false);
        struct link *link = remote_link(client->remote);
        struct pollfd watched;
        for (int wait_ms = link->kind->watch(link, &watched); remote_status(client->remote) == NULL;
             wait_ms = link->kind->watch(link, &watched)) {
            poll(&watched, 1, wait_ms);
            client_hear(-1, 0, client);
        }
        client->event = event_new(crowd->load->base, watched.fd, EV_READ | EV_PERSIST, client_hear, client);
        event_add(client->event, NULL);
    }
    crowd->tick = evtimer_new(crowd->load->base, crowd_move, crowd);
}

static void crowd_disperse(struct crowd *crowd)
{
    event_free(crowd->tick);
    for (int seat = 0; seat < SEATS; seat++) {
        struct link *link = remote_link(crowd->clients[seat].remote);
        event_free(crowd->clients[seat].event);
        link->kind->close(link);
    }
}

static void load_run(struct load *load, int64_t seconds)
{
    event_base_loop(load->base, EVLOOP_NONBLOCK);
    for (long i = 0; i < TABLES; i++)
        evtimer_add(load->crowds[i].tick, (&(struct timeval){.tv_sec = 1, .tv_usec = i * 1000000 / TABLES}));
    event_base_loopexit(load->base, &(struct timeval){.tv_sec = seconds + 1});
    event_base_dispatch(load->base);
    for (int i = 0; i < TABLES; i++)
        evtimer_del(load->crowds[i].tick);
    for (int i = 0; i < TABLES; i++)
        while (load->crowds[i].sent_ns != 0)
            event_base_loop(load->base, EVLOOP_ONCE);
}

static int compare_delays(const void *one, const void *other)
{
    return (*(const int64_t *)one > *(const int64_t *)other) - (*(const int64_t *)one < *(const int64_t *)other);
}

static double load_delay_ms(const struct load *load, size_t percent)
{
    size_t rank = (load->count * percent + 99) / 100;
    return (double)load->delays_ns[rank - 1] / 1e6;
}

static void load_report(struct load *load, int64_t seconds)
{
    size_t timely = 0;
    qsort(load->delays_ns, load->count, sizeof *load->delays_ns, compare_delays);
    while (timely < load->count && load->delays_ns[timely] <= (int64_t)TARGET_MS * 1000000)
        timely++;
    printf("%d tables, %d clients, %d s: %zu moves, %zu missed\n", TABLES, TABLES * SEATS, (int)seconds, load->count,
           load->missed);
    printf("to the last seat: median %.1f ms, 99th percentile %.1f ms, longest %.1f ms; %.2f%% within %d ms\n",
           load_delay_ms(load, 50), load_delay_ms(load, 99), load_delay_ms(load, 100),
           100.0 * (double)timely / (double)load->count, TARGET_MS);
}

static void report_server_memory(pid_t server)
{
    char path[64];
    struct buffer status = {0};
    snprintf(path, sizeof path, "/proc/%ld/status", (long)server);
    const char *peak = file_read(path, &status, NULL) ? strstr(buffer_text(&status), "VmHWM:") : NULL;
    if (peak != NULL)
        printf("the server's peak memory: %.1f MB\n", strtod(peak + strlen("VmHWM:"), NULL) * 1024 / 1e6);
    buffer_free(&status);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    struct error error = {"cannot make a folder under TMPDIR"};
    int64_t seconds = USUAL_SECONDS;
    char folder[PATH_MAX];
    struct home home;
    const char *scratch = getenv("TMPDIR");
    if ((argc > 1 && !text_to_number(argv[1], "SECONDS", 1, 600, &seconds, &error)) ||
        !file_join(folder, sizeof folder, scratch != NULL ? scratch : "/tmp", "bones-load.XXXXXX", &error) ||
        mkdtemp(folder) == NULL || !home_at(&home, folder, &error)) {
        fprintf(stderr, "bench_tables: %s\n", error.text);
        return EXIT_FAILURE;
    }
    address_allow_many_files();
    struct load *load = memory_allocate(1, sizeof *load);
    load->base = event_base_new();
    for (int i = 0; i < TABLES; i++) {
        load->crowds[i].load = load;
        crowd_gather(&load->crowds[i], &home, i);
    }
    load_run(load, seconds);
    load_report(load, seconds);
    report_server_memory(address_server(&home));

    for (int i = 0; i < TABLES; i++)
        crowd_disperse(&load->crowds[i]);
    bool stopped = server_call_stop(&load->crowds[0].clients[0].identity, NULL);
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    event_base_free(load->base);
    free(load->delays_ns);
    free(load);
    return stopped ? EXIT_SUCCESS : EXIT_FAILURE;
}
