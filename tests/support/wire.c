#include "support/wire.h"

#include "base/file.h"
#include "net/client/server_call.h"
#include "net/guests/guests.h"
#include "net/protocol/address.h"
#include "support/run.h"

#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 90000, MOST_CALLERS = 64, MOST_WIRES = 128, MOST_LINKS = 16 };

// Each test is a process of its own.
static struct {
    struct identity callers[MOST_CALLERS];
    struct wire wires[MOST_WIRES];
    struct remote *links[MOST_LINKS];
    size_t caller_count, wire_count;
    pid_t owner;
} kept;

// The server is nobody's child, so what a sanitizer finds in it shows only in its log.
static void wire_stop_server(void)
{
    if (getpid() != kept.owner)
        return;
    char path[PATH_MAX];
    struct buffer log = {0};
    server_call_stop(&kept.callers[0], NULL);
    if (address_file(&kept.callers[0].host, "log", path, NULL) && file_read(path, &log, NULL) &&
        (strstr(buffer_text(&log), "Sanitizer") != NULL || strstr(buffer_text(&log), "runtime error") != NULL)) {
        fputs(log.bytes, stderr);
        _exit(EXIT_FAILURE);
    }
    buffer_free(&log);
}

static struct identity *wire_new_identity(const char *name)
{
    ck_assert_uint_lt(kept.caller_count, MOST_CALLERS);
    struct identity *identity = &kept.callers[kept.caller_count++];
    ck_assert(home_find(&identity->host, NULL));
    strlcpy(identity->program, BONES_PROGRAM, sizeof identity->program);
    strlcpy(identity->person.name, name, sizeof identity->person.name);
    return identity;
}

static const struct identity *wire_own_identity(void)
{
    if (kept.caller_count == 0) {
        wire_new_identity("test");
        kept.owner = getpid();
        atexit(wire_stop_server);
    }
    return &kept.callers[0];
}

const struct identity *host_identity(const char *name)
{
    wire_own_identity();
    return wire_new_identity(name);
}

const struct identity *guest_identity(const char *name)
{
    wire_own_identity();
    struct identity *identity = wire_new_identity(name);
    identity->person.guest = id_new();
    ck_assert(guests_save(&identity->host, &(struct invitation){.person = identity->person}, NULL));
    return identity;
}

pid_t serve(void)
{
    struct channel channel;
    struct message message;
    channel_open(&channel, wire_own_identity(), true);
    while (channel.state != CHANNEL_ENDED && !channel_next(&channel, &message))
        channel_wait(&channel);
    ck_assert_msg(channel.state == CHANNEL_UP, "%s", channel.trouble.text);
    pid_t server = address_server(&channel.identity->host);
    channel_close(&channel);
    return server;
}

void kill_server(void)
{
    const struct home *host = &wire_own_identity()->host;
    pid_t server = address_server(host);
    ck_assert_int_gt(server, 0);
    ck_assert_int_eq(kill(server, SIGKILL), 0);
    while (address_server(host) == server)
        poll(NULL, 0, 1);
}

struct wire *wire_dial(void)
{
    ck_assert_uint_lt(kept.wire_count, MOST_WIRES);
    serve();
    struct wire *wire = &kept.wires[kept.wire_count++];
    wire->fd = address_connect(&wire_own_identity()->host, NULL);
    ck_assert_int_ge(wire->fd, 0);
    fcntl(wire->fd, F_SETFL, 0);
    signal(SIGPIPE, SIG_IGN);
    return wire;
}

struct wire *wire_greet(const struct identity *identity)
{
    struct wire *wire = wire_dial();
    wire_say(wire, "hello|protocol=%d|name=%s|guest=%s", PROTOCOL_VERSION, identity->person.name,
             identity->person.guest.text);
    wire_expect(wire, "welcome");
    return wire;
}

void wire_hang_up(struct wire *wire)
{
    close(wire->fd);
    wire->fd = -1;
}

static char *wire_put_tabs(char *text)
{
    for (char *bar = text; (bar = strchr(bar, '|')) != NULL;)
        *bar = '\t';
    return text;
}

void wire_say(struct wire *wire, const char *format, ...)
{
    char line[2 * LIMIT_LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line - 1, format, arguments);
    va_end(arguments);
    size_t length = strlcat(line, "\n", sizeof line);
    file_write_all(wire->fd, wire_put_tabs(line), length); // the server may have hung up, which reading shows
}

const char *wire_next(struct wire *wire)
{
    while (strchr(buffer_text(&wire->heard) + wire->taken, '\n') == NULL) {
        char block[8192];
        ck_assert_msg(poll(&(struct pollfd){.fd = wire->fd, .events = POLLIN}, 1, PATIENCE_MS) == 1,
                      "the server is silent after: %.1000s", buffer_text(&wire->line));
        ssize_t length = read(wire->fd, block, sizeof block);
        if (length <= 0)
            return NULL;
        buffer_add_bytes(&wire->heard, block, (size_t)length);
    }
    const char *line = wire->heard.bytes + wire->taken;
    buffer_truncate(&wire->line, 0);
    buffer_add_bytes(&wire->line, line, strcspn(line, "\n"));
    wire->taken += wire->line.length + 1;
    return wire->line.bytes;
}

const char *wire_expect(struct wire *wire, const char *part)
{
    char wanted[1024];
    strlcpy(wanted, part, sizeof wanted);
    wire_put_tabs(wanted);
    const char *line;
    while ((line = wire_next(wire)) != NULL && strstr(line, wanted) == NULL)
        continue;
    ck_assert_msg(line != NULL, "no \"%s\" before the end: %.1000s", part, buffer_text(&wire->line));
    return line;
}

struct table_status wire_expect_table(struct wire *wire, const char *part)
{
    while (strncmp(wire_expect(wire, part), "table\t", strlen("table\t")) != 0)
        continue;
    char line[LIMIT_LINE_BYTES];
    struct message message;
    struct table_status status;
    strlcpy(line, wire->line.bytes, sizeof line);
    ck_assert(message_parse(&message, line, strlen(line), NULL) && table_status_parse(&status, &message, NULL));
    return status;
}

struct table_status wire_open(struct wire *wire, const char *table, const char *fields)
{
    wire_say(wire, "open|id=%s|name=%s|%s", id_new().text, table, fields);
    return wire_expect_table(wire, "you=1");
}

static struct remote *wire_keep_link(struct remote *remote)
{
    size_t slot = 0;
    while (slot < MOST_LINKS && kept.links[slot] != NULL)
        slot++;
    ck_assert_uint_lt(slot, MOST_LINKS);
    kept.links[slot] = remote;
    PUMP_UNTIL(remote_status(remote) != NULL || scene_of(remote)->closed);
    return remote;
}

struct remote *host_table(const struct identity *identity, const char *table, const char *fields)
{
    char line[LIMIT_LINE_BYTES];
    struct message message;
    struct table_terms terms;
    struct error error;
    snprintf(line, sizeof line, "open|name=%s|%s", table, fields);
    bool good =
        message_parse(&message, wire_put_tabs(line), strlen(line), &error) && terms_parse(&terms, &message, &error);
    ck_assert_msg(good, "%s", error.text);
    return wire_keep_link(remote_host(identity, &terms));
}

struct remote *join_table(const struct identity *identity, const char *table)
{
    return wire_keep_link(remote_join(identity, table, false));
}

struct remote *watch_table(const struct identity *identity, const char *table)
{
    return wire_keep_link(remote_join(identity, table, true));
}

void drop_link(struct remote *remote)
{
    for (size_t i = 0; i < MOST_LINKS; i++)
        if (kept.links[i] == remote)
            kept.links[i] = NULL;
    remote_link(remote)->kind->close(remote_link(remote));
}

void pump_links(int64_t began_ms, const char *awaited)
{
    struct pollfd watched[MOST_LINKS];
    struct link *links[MOST_LINKS];
    size_t count = 0;
    int timeout_ms = 20;
    if (clock_now_ms() - began_ms > PATIENCE_MS)
        ck_abort_msg("waited in vain for %s", awaited);
    for (size_t i = 0; i < MOST_LINKS; i++)
        if (kept.links[i] != NULL) {
            links[count] = remote_link(kept.links[i]);
            timeout_ms = clock_sooner(timeout_ms, links[count]->kind->watch(links[count], &watched[count]));
            count++;
        }
    poll(watched, (nfds_t)count, timeout_ms);
    for (size_t i = 0; i < count; i++)
        links[i]->kind->pump(links[i]);
}

bool move_if_asked(struct remote *remote)
{
    struct link *link = remote_link(remote);
    if (!scene_offers(&link->scene, REQUEST_MOVE))
        return false;
    struct view view = reader_view(link->scene.reader);
    struct move_list legal;
    position_moves(view.position, view.hand, &legal);
    link->kind->send(link, &(struct request){.kind = REQUEST_MOVE, .move = legal.moves[0]});
    return true;
}

void play_on(struct remote *remote)
{
    if (!move_if_asked(remote) && scene_offers(scene_of(remote), REQUEST_CONTINUE))
        link_ask(remote_link(remote), REQUEST_CONTINUE);
}

bool shows_phase(struct remote *remote, enum phase phase)
{
    return scene_is_ready(scene_of(remote)) && reader_position(scene_of(remote)->reader)->phase == phase;
}

const char *chat_of(struct remote *remote)
{
    static struct buffer text;
    const struct chat *chat = &scene_of(remote)->chat;
    buffer_truncate(&text, 0);
    for (size_t i = 0; i < chat->count; i++)
        buffer_printf(&text, "%s\n", chat->lines[i].text);
    return buffer_text(&text);
}

struct two_seats sit_two(const char *fields)
{
    struct two_seats pair = {.host = host_identity("North"), .guest = guest_identity("South")};
    pair.north = host_table(pair.host, "t", fields);
    pair.south = join_table(pair.guest, "t");
    PUMP_UNTIL(scene_is_ready(scene_of(pair.north)) && scene_is_ready(scene_of(pair.south)));
    return pair;
}

void play_until(struct remote *one, struct remote *other, enum phase phase)
{
    PUMP_UNTIL((move_if_asked(one), move_if_asked(other), shows_phase(one, phase) && shows_phase(other, phase)));
}

void ask_when_offered(struct remote *remote, enum request_kind kind)
{
    PUMP_UNTIL(scene_offers(scene_of(remote), kind));
    link_ask(remote_link(remote), kind);
}

void crash_under(struct remote *remote)
{
    uint32_t epoch = scene_of(remote)->epoch;
    kill_server();
    PUMP_UNTIL(scene_of(remote)->epoch > epoch);
}
