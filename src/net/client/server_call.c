#include "net/client/server_call.h"

#include "base/clock.h"
#include "net/client/chat_feed.h"
#include "net/protocol/address.h"
#include "net/protocol/notice_message.h"
#include "net/protocol/status_message.h"

enum { STOP_MS = 30000, STOP_POLL_MS = 5 };

// `table` and `record` are NULL for a request that has none. Only a request about a table starts a server.
static bool server_call_run(const struct identity *identity, const char *verb, const char *table, struct buffer *record,
                            struct error *error)
{
    struct channel channel;
    struct message message;
    bool done = false;
    channel_open(&channel, identity, table != NULL);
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
            channel_end(&channel, FAREWELL_FINAL, notice_read(&message, NULL).text);
        } else {
            done = message_is(&message, "done");
        }
    }
    channel_close(&channel);
    return done || FAIL(error, "%s", channel.trouble.text);
}

bool server_call_record(const struct identity *identity, const char *table, struct buffer *record, struct error *error)
{
    return text_check_stored_name(table, error) && server_call_run(identity, "record", table, record, error);
}

bool server_call_chat(const struct identity *identity, const char *table, struct chat *chat, struct error *error)
{
    if (!text_check_stored_name(table, error))
        return false;
    struct channel channel;
    struct message message;
    struct chat_feed feed = {.chat = chat};
    bool entered = false, speaks = chat->outbox.length > 0;
    struct table_status status = {0};
    channel_open(&channel, identity, true);
    while (!(entered && chat_feed_is_delivered(&feed)) && channel.state != CHANNEL_ENDED) {
        if (!channel_next(&channel, &message)) {
            channel_wait(&channel);
            continue;
        }
        chat_feed_hear(&feed, &message);
        if (message_is(&message, "welcome")) {
            buffer_printf(&channel.out, "talk\tname=%s\n", table);
        } else if (message_is(&message, "refused")) {
            channel_end(&channel, FAREWELL_FINAL, notice_read(&message, NULL).text);
        } else if (message_is(&message, "table")) {
            entered = true;
            table_status_parse(&status, &message, NULL);
            chat_feed_send(&feed, false, &channel.out);
        }
    }
    bool done = channel.state != CHANNEL_ENDED;
    channel_close(&channel);
    chat_feed_free(&feed);
    if (done && speaks && status.save_errno != 0)
        return FAIL(error, "whoever is at the table has heard that, but it is not stored: %s", status.trouble.text);
    return done || FAIL(error, "%s", channel.trouble.text);
}

bool server_call_start(const struct identity *identity, struct error *error)
{
    return server_call_run(identity, "list", "", NULL, error);
}

bool server_call_close_table(const struct identity *identity, const char *table, struct error *error)
{
    return text_check_stored_name(table, error) && server_call_run(identity, "close", table, NULL, error);
}

bool server_call_stop(const struct identity *identity, struct error *error)
{
    const struct home *host = &identity->host;
    int64_t deadline_ms = clock_now_ms() + STOP_MS;
    address_mark_stopped(host, true);
    // A client may have been starting another server just then.
    for (pid_t server; (server = address_server(host)) != 0;) {
        if (!server_call_run(identity, "stop", NULL, NULL, error) && address_server(host) == server)
            return false;
        while (address_server(host) == server && clock_until(deadline_ms) > 0)
            poll(NULL, 0, STOP_POLL_MS);
        if (clock_until(deadline_ms) == 0)
            return FAIL(error, "the server, process %ld, does not stop", (long)server);
    }
    return true;
}

bool server_call_sweep(const struct identity *identity, struct error *error)
{
    return server_call_run(identity, "sweep", NULL, NULL, error) || address_server(&identity->host) == 0;
}
