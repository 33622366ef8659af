// Clients of the table server for tests: one that speaks the protocol line by line, and helpers for the real link.
// The server is the program just built, in BONES_HOME. It is stopped when the test ends, and ends by itself if the
// test is killed.
#pragma once

#include "base/clock.h"
#include "net/client/remote.h"

#include <check.h>

// Starts the server and waits until it listens. Returns its process.
pid_t serve(void);

// Kills the server as a crash would, and waits until it is gone.
void kill_server(void);

// These last until the test ends.
const struct identity *host_identity(const char *name);
const struct identity *guest_identity(const char *name); // invited, with no key

struct wire {
    int fd;
    struct buffer heard; // all of it
    size_t taken;        // how much wire_next has passed
    struct buffer line;
};

// A connection that has said nothing, and one that has been welcomed. Both last until the test ends.
struct wire *wire_dial(void);
struct wire *wire_greet(const struct identity *identity);
void wire_hang_up(struct wire *wire);

// Sends one line. A '|' in it stands for a tab.
void wire_say(struct wire *wire, const char *format, ...) PRINTF_LIKE(2);

// Waits for the next line, or NULL once the server has hung up.
const char *wire_next(struct wire *wire);

// Skips to the next line that holds `part`, where '|' stands for a tab.
const char *wire_expect(struct wire *wire, const char *part);

// The same for a line that sums up a table.
struct table_status wire_expect_table(struct wire *wire, const char *part);

// Opens the table with more `fields` of its terms, such as "game=draw|players=2", and waits to be seated.
struct table_status wire_open(struct wire *wire, const char *table, const char *fields);

// Links, which last until the test ends or drop_link.
struct remote *host_table(const struct identity *identity, const char *table, const char *fields);
struct remote *join_table(const struct identity *identity, const char *table);
struct remote *watch_table(const struct identity *identity, const char *table);
void drop_link(struct remote *remote);

static inline const struct scene *scene_of(struct remote *remote)
{
    return &remote_link(remote)->scene;
}

static inline int turns_of(struct remote *remote)
{
    return scene_of(remote)->reader->now.history.count;
}

struct two_seats {
    const struct identity *host, *guest;
    struct remote *north, *south;
};

// The host, North, opens table "t", and the guest, South, joins. Waits for the deal.
struct two_seats sit_two(const char *fields);

// Every line that the link has heard, each with its newline. It lasts until the next call.
const char *chat_of(struct remote *remote);

// Waits a moment for news, and pumps every link. Fails the test if `began_ms` is long ago.
void pump_links(int64_t began_ms, const char *awaited);

#define PUMP_UNTIL(condition) \
    for (int64_t began_ms = clock_now_ms(); !(condition);) \
    pump_links(began_ms, #condition)

// Makes the first legal move, if the link offers one.
bool move_if_asked(struct remote *remote);

// Does that, or closes a summary.
void play_on(struct remote *remote);

// Plays until both show the phase, and closes no summary.
void play_until(struct remote *one, struct remote *other, enum phase phase);

// Waits until the link offers the request, and makes it.
void ask_when_offered(struct remote *remote, enum request_kind kind);

// Kills the server, and waits until the link is back on the next.
void crash_under(struct remote *remote);

bool shows_phase(struct remote *remote, enum phase phase);
