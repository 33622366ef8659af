// One table on the server, and what can be asked of it.
#pragma once

#include "match/table_status.h"
#include "net/server/server_state.h"
#include "net/server/table_file.h"
#include "text/notice.h"

// How far a table has come.
struct progress {
    enum table_stage stage;
    struct moment moment;
    uint8_t turn;  // or NO_SEAT
    size_t length; // of the record
};

struct shared_table {
    struct server *server;
    struct id id;
    struct table_file file;
    struct progress told;  // what is on disk: nobody hears of anything later
    bool announced;        // this server has tried to save it, so its peers may be told
    struct notice trouble; // why it is paused or damaged; zeroed if it is neither
    struct peers peers;
    struct buffer chat;             // the last few, as messages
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
uint8_t shared_table_leader(const struct shared_table *shared);
bool shared_table_may_close(const struct shared_table *shared, const struct person *person);
bool shared_table_may_stand_in(const struct shared_table *shared);
// Whether everybody has been told all that has happened, and play may go on.
bool shared_table_is_settled(const struct shared_table *shared);

static inline bool shared_table_is_troubled(const struct shared_table *shared)
{
    return shared->trouble.code != NOTICE_VERBATIM;
}
