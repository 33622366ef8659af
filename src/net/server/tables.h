// The inside of the server: a hall of rooms, each with one table, and the peers connected to it. Private to the
// server. All of it belongs to the event loop's thread.
#pragma once

#include "net/protocol/status_message.h"
#include "net/server/disk.h"
#include "net/server/table_file.h"
#include "profile/home.h"
#include "record/censor.h"
#include "table/computers/computer_turns.h"

#include <event2/event.h>

TAILQ_HEAD(rooms, room);
TAILQ_HEAD(peers, peer);

struct hall {
    const struct home *home;
    struct edition edition;
    struct event_base *base;
    struct disk *disk;
    struct rooms rooms;
    struct peers peers;
    size_t peer_count;
    // Computers take turns at a few threads. Each kind has threads of its own, so a slow kind never delays a quick one.
    struct rooms thought_queues[THOUGHT_COUNT];
    int thinking[THOUGHT_COUNT];
    int64_t last_chat;
    struct event *lobby_timer, *idle_timer;
    int32_t idle_seconds;
    bool lobby_stale;  // something has changed since the lobby was last told
    bool lobby_sliced; // and some of it have yet to hear even that
    bool closing;
    enum farewell farewell; // for the peers, once it is closing
};

struct peer {
    struct hall *hall;
    struct bufferevent *stream;
    struct person person; // nobody until its hello
    bool leaving;         // it is heard no more, and is dropped once its last lines are sent
    bool deaf;            // nothing more can be sent to it
    bool in_lobby, lobby_stale;
    int64_t allowance_ms, allowance_at_ms; // the rate limit, as time that messages use up
    int refusals;                          // since the allowance was last whole
    TAILQ_ENTRY(peer) in_hall;

    struct room *room; // or NULL
    bool watching;
    int64_t since; // when its person asked for this seat: of two connections, the later keeps it
    int32_t match; // that its view is of
    struct censor censor;
    struct buffer last_status;
    TAILQ_ENTRY(peer) in_room;
};

// How far a table has come.
struct progress {
    enum table_stage stage;
    struct moment moment;
    uint8_t turn;  // or NO_SEAT
    size_t length; // of the record
};

struct room {
    struct hall *hall;
    struct id id;
    struct ledger ledger;
    struct progress told; // what is on disk: nobody hears of anything later
    bool announced;       // this server has tried to save it, so its peers may be told
    struct error trouble; // why it is paused or damaged
    struct peers peers;
    struct buffer chat;             // the last few, as messages
    int32_t orders_kept[MAX_SEATS]; // in this round, less the seat's moves
    uint8_t overdue;                // a bit for each person who let a turn run long, and has not moved since
    uint8_t covered;                // the seat whose present turn a computer plays, or NO_SEAT
    struct keeper *keeper;
    struct steward *steward;
    TAILQ_ENTRY(room) in_hall, in_queue;
};

// hall.c: the rooms as a whole.
bool hall_load(struct hall *hall, struct error *error);
struct room *hall_find_id(const struct hall *hall, const struct id *id);
struct room *hall_find_name(const struct hall *hall, const char *name, struct error *error);
struct room *hall_open(struct hall *hall, const struct id *id, const struct table_terms *terms,
                       const struct person *opener, struct error *error);
// Sends away every guest whose invitation is gone, and gives up their seats.
void hall_sweep_guests(struct hall *hall);
void hall_write_listing(const struct hall *hall, const struct person *reader, struct buffer *out);
// The lobby is told after a moment, so that many changes make one listing.
void hall_changed(struct hall *hall);
void hall_tell_lobby(evutil_socket_t unused, short what, void *argument);
// Ends the event loop.
void hall_close(struct hall *hall, enum farewell farewell);
void hall_watch_idleness(struct hall *hall);
void hall_schedule(struct event *timer, int64_t delay_ms);

// peer.c: one connection.
void peer_accept(struct hall *hall, int fd);
void peer_send(struct peer *peer, const struct buffer *messages);
void peer_say(struct peer *peer, const char *verb, const char *text);
bool peer_is_behind(const struct peer *peer);
// Takes it from its room and says why the connection ends. It is freed later, by the event loop.
void peer_dismiss(struct peer *peer, enum farewell farewell, const char *reason);
void peer_free(struct peer *peer);

// requests.c: what a peer may ask. `cost` is in messages, for the rate limit.
int requests_cost(const struct message *message);
bool requests_answer(struct peer *peer, const struct message *message, struct error *error);

// room.c: who sits where, and what they may do.
struct room *room_new(struct hall *hall, const struct id *id);
void room_free(struct room *room);
// Sends everybody away and deletes the table.
void room_close(struct room *room, const char *reason);
struct progress room_progress(const struct room *room);
uint8_t room_seat_of(const struct room *room, const struct person *person);
uint8_t room_present(const struct room *room);
uint8_t room_leader(const struct room *room);
bool room_may_close(const struct room *room, const struct person *person);
bool room_enter(struct room *room, struct peer *peer, bool watching, int64_t since, struct error *error);
void room_exit(struct peer *peer);
// The person will not be back: a waiting table frees the seat, and one in play hands it to a computer. The room is
// closed if that leaves a waiting table with nobody.
void room_give_up_seat(struct room *room, uint8_t seat);

// dealer.c: the match at a table.
// Starts play. Open seats are taken away if the game allows, unless `fill` gives them all to computers.
void dealer_start(struct room *room, bool fill);
bool dealer_move(struct room *room, uint8_t seat, struct move move, struct error *error);
void dealer_continue(struct room *room, struct moment moment);
void dealer_rematch(struct room *room, struct moment moment, const struct person *asker);
void dealer_keep_order(struct room *room, uint8_t seat, const struct hand_order *order);
bool dealer_may_stand_in(const struct room *room);
void dealer_stand_in(struct room *room);
// Whether everybody has been told all that has happened, and play may go on.
bool dealer_is_settled(const struct room *room);

// herald.c: what the people at a table are told.
void herald_summarise(const struct room *room, const struct person *reader, struct table_status *status);
// Brings every peer up to date, and sets computers and timers going.
void herald_update(struct room *room);
void herald_chat(struct room *room, const char *format, ...) PRINTF_LIKE(2);

// keeper.c: the table's file.
struct keeper *keeper_new(struct room *room);
// With `remove`, the file is deleted once any write has ended.
void keeper_free(struct keeper *keeper, bool remove);
// Saves whatever has changed in the ledger, and then tells of it.
void keeper_save(struct keeper *keeper);

// steward.c: the computers' moves and the people's timer.
struct steward *steward_new(struct room *room);
void steward_free(struct steward *steward);
void steward_update(struct steward *steward);
