#include "net/errand.h"

#include "base/clock.h"
#include "net/address.h"

enum { STOP_MS = 30000, STOP_POLL_MS = 5 };

// `table` and `record` are NULL for a request that has none. Only a request about a table starts a server.
static bool errand_run(const struct caller *caller, const char *verb, const char *table, struct buffer *record,
                       struct error *error)
{
    struct channel channel;
    struct message message;
    bool done = false;
    channel_open(&channel, caller, table != NULL);
    while (!done && channel.state != CHANNEL_ENDED) {
        if (!channel_next(&channel, &message)) {
            channel_wait(&channel);
        } else if (message_is(&message, "welcome")) {
            if (record != NULL)
                buffer_truncate(record, 0);
            buffer_add(&channel.out, verb);
            message_add_text(&channel.out, "name", table != NULL ? table : "");
            buffer_add(&channel.out, "\n");
        } else if (message_is(&message, "record") && record != NULL) {
            buffer_printf(record, "%s\n", message_text(&message, "text"));
        } else if (message_is(&message, "refused")) {
            channel_end(&channel, FAREWELL_FINAL, message_text(&message, "text"));
        } else {
            done = message_is(&message, "done");
        }
    }
    channel_close(&channel);
    return done || FAIL(error, "%s", channel.trouble.text);
}

bool errand_record(const struct caller *caller, const char *table, struct buffer *record, struct error *error)
{
    return text_check_name(table, error) && errand_run(caller, "record", table, record, error);
}

bool errand_close_table(const struct caller *caller, const char *table, struct error *error)
{
    return text_check_name(table, error) && errand_run(caller, "close", table, NULL, error);
}

bool errand_stop(const struct caller *caller, struct error *error)
{
    const struct home *host = &caller->host;
    int64_t deadline_ms = clock_now_ms() + STOP_MS;
    address_mark_stopped(host, true);
    // A client may have been starting another server just then.
    for (pid_t server; (server = address_server(host)) != 0;) {
        if (!errand_run(caller, "stop", NULL, NULL, error) && address_server(host) == server)
            return false;
        while (address_server(host) == server && clock_until(deadline_ms) > 0)
            poll(NULL, 0, STOP_POLL_MS);
        if (clock_until(deadline_ms) == 0)
            return FAIL(error, "the server, process %ld, does not stop", (long)server);
    }
    return true;
}

bool errand_sweep(const struct caller *caller, struct error *error)
{
    return errand_run(caller, "sweep", NULL, NULL, error) || address_server(&caller->host) == 0;
}
