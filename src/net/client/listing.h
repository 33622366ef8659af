// What the lobby shows: the server's tables, and the people who are at none.
#pragma once

#include "net/client/channel.h"
#include "net/protocol/status_message.h"

struct lobby_list {
    struct table_status *tables; // those that most concern the reader first
    size_t count, capacity;
    struct buffer people; // "North, South"
};

struct listing {
    struct channel channel;
    bool follow;
    bool ready; // `lobby` has arrived
    struct lobby_list lobby, arriving;
};

// With `follow`, the caller is in the lobby: others see them there, and the list is kept up to date.
void listing_open(struct listing *listing, const struct identity *identity, bool follow);
void listing_close(struct listing *listing);

// Takes what has arrived, without waiting. Poll for it as channel_watch says.
void listing_pump(struct listing *listing);

// Waits for the first list.
bool listing_wait(struct listing *listing, struct error *error);

// Whether the reader would sit at this table, rather than watch it.
bool listing_has_seat(const struct table_status *table);
