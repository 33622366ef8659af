// One table on the server, and what can be asked of it.
#pragma once

#include "match/table_status.h"
#include "net/server/server_state.h"
#include "net/server/table_file.h"
#include "text/notice.h"

// A computer's next move would end the chance of a take-back, so it waits this long for the answers.
enum { TAKE_BACK_HOLD_MS = 60000 };

// How far a table has come.
struct progress {
    enum table_stage stage;
    struct moment moment;
    uint8_t turn;  // or NO_SEAT
    size_t length; // of the record
    int32_t scores[MAX_SEATS];
    uint8_t winners, undecided;
    struct ballot ballot;
    bool resting;
    int64_t since;
    int64_t chat;       // the number of its last line
    uint32_t reminders; // made so far
};

struct shared_table {
    struct server *server;
    struct id id;
    struct table_file file;
    struct progress told;  // what is on disk: nobody hears of anything later
    bool announced;        // this server has tried to save it with all its seats, so its peers may be told
    struct notice trouble; // why it is paused or damaged; zeroed if it is neither
    struct peers peers;
    int64_t left_ms[MAX_SEATS];     // when each seat's person was last here, or else the server started
    int64_t hold_until_ms;          // for the answers about a take-back
    uint32_t reminders;             // made so far
    int32_t orders_kept[MAX_SEATS]; // in this round, less the seat's moves
    uint8_t overdue;                // a bit for each person who let a turn run long, and has not moved since
    uint8_t covered;                // the seat whose present turn a computer plays, or NO_SEAT
    struct table_store *store;
    struct turn_clock *clock;
    void (*wind_clock)(struct turn_clock *clock); // after any change: sets computers and timers going
    TAILQ_ENTRY(shared_table) in_server, in_queue;
};

struct progress shared_table_progress(const struct shared_table *shared);
uint8_t shared_table_seat_of(const struct shared_table *shared, const struct person *person);
uint8_t shared_table_present(const struct shared_table *shared);
uint8_t shared_table_absent(const struct shared_table *shared); // of the people with seats
uint8_t shared_table_leader(const struct shared_table *shared);
bool shared_table_may_close(const struct shared_table *shared, const struct person *person);
bool shared_table_may_stand_in(const struct shared_table *shared);
// Whether everybody has been told all that has happened, and play may go on.
bool shared_table_is_settled(const struct shared_table *shared);

// Whether the record has been changed in a way that is not on disk yet, so that `told.length` is not a place in it.
bool shared_table_is_rewritten(const struct shared_table *shared);

// Who makes the present move: a stand-in only while somebody is here, so that a match does not play itself out. For
// MOVER_TABLE, `forced` is the move. It may be NULL.
enum mover shared_table_mover(const struct shared_table *shared, struct move *forced);

// Milliseconds until a seat's person counts as gone, and not as reconnecting.
int shared_table_grace(const struct shared_table *shared, uint8_t seat);

// Adds a line to the chat, which is told once the caller has saved the table.
static inline void shared_table_announce(struct shared_table *shared, struct notice line)
{
    chat_log_add(&shared->file.chat, line, 0);
}

static inline bool shared_table_is_troubled(const struct shared_table *shared)
{
    return shared->trouble.code != NOTICE_VERBATIM;
}
