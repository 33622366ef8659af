// The inside of a local link. Private to local*.c.
#pragma once

#include "record/censor.h"
#include "record/save.h"
#include "table/computers/computer_turns.h"
#include "table/local/local.h"

struct local {
    struct link link;
    struct local_profile profile;
    struct table table;
    struct computer_turns *computers;
    struct censor censor; // its seat is the one whose view is on show

    struct save save;
    bool named_by_player; // so it may lie outside the home
    bool counted;         // the result is in the statistics
    bool untouched;       // a rematch in which no person has moved yet, and so not worth keeping

    bool was_held;       // at the last pump
    int64_t deal_due_ms; // when a table of computers deals its next round

    uint16_t redo_count; // turns of the round that were undone go up to here
    struct turn redo[MAX_TURNS];
};

struct local *local_new(const struct local_profile *profile);

// Checks the players, deals if need be, saves, and shows the first view. On failure it frees `local`.
struct link *local_launch(struct local *local, struct error *error);

struct link *local_open_swapped(struct link *link, struct error *error);
bool local_rematch(struct local *local, struct error *error);

// The number of turns before the shown seat's previous choice in this round, or -1 if undo is not possible.
int local_undo_point(const struct local *local);
void local_undo(struct local *local);
void local_redo(struct local *local);
