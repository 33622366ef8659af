// A shared table before play starts, for the screen and plain mode alike. Its chat and notices are followed by the
// game model, as they are during play, and the room is over once that model has a round to show.
#pragma once

#include "net/client/remote.h"

enum room_seat { ROOM_SEAT_OPEN, ROOM_SEAT_YOURS, ROOM_SEAT_AWAY, ROOM_SEAT_COMPUTER, ROOM_SEAT_HERE };

// Start with {.remote = ...}.
struct waiting_room {
    struct remote *remote;

    // As last followed.
    bool admitted; // by the server; until then the rest is empty
    struct table_status table;
    enum room_seat seats[MAX_SEATS];
    int open_seats;
    bool seated;    // and not watching
    bool may_start; // with the opener's powers
};

// Call it after each pump of the link. Returns whether the people at the table changed, or who of them may start.
bool waiting_room_follow(struct waiting_room *room);
