// A client's connection to the server. It starts the server if it must, and connects again by itself when the line
// drops. Nothing here blocks but channel_wait.
#pragma once

#include "net/protocol/identity.h"
#include "net/protocol/message.h"

#include <poll.h>

enum channel_state { CHANNEL_DOWN, CHANNEL_GREETING, CHANNEL_UP, CHANNEL_ENDED };

struct channel {
    const struct identity *identity;
    enum channel_state state;
    struct error trouble;   // why it is not up; empty during the first attempt
    enum farewell farewell; // once it has ended
    struct buffer out;      // add whole messages while it is up, then call channel_flush

    // The rest is the channel's own.
    int fd;
    bool may_start, was_up;
    bool modest; // it no longer claims to be newer than a server
    int starts;  // of a server, since it was last up
    int64_t retry_ms, next_start_ms, give_up_ms;
    struct buffer in;
    size_t in_taken;
};

// `identity` must outlive the channel. Without `may_start`, it ends as soon as there is no server.
void channel_open(struct channel *channel, const struct identity *identity, bool may_start);
void channel_close(struct channel *channel);

// Fills in the descriptor to poll, and returns the longest wait before channel_next is due, or -1.
int channel_watch(const struct channel *channel, struct pollfd *watched);
void channel_wait(const struct channel *channel);

// The next message, which lasts until the next call; false if there is none now. Each connection begins with
// "welcome", after which the caller says again what it wants.
bool channel_next(struct channel *channel, struct message *message);

void channel_flush(struct channel *channel);

// Gives up for good.
void channel_end(struct channel *channel, enum farewell farewell, const char *reason);
