// All that anyone may know of a shared table besides its view: a row of the lobby, or the table one sits at.
#pragma once

#include "base/id.h"
#include "base/user_text.h"
#include "match/seat.h"
#include "rules/rules.h"

enum table_stage { TABLE_WAITING, TABLE_PLAYING, TABLE_OVER, TABLE_DAMAGED, TABLE_STAGE_COUNT };

// Names one position of one table. A request carries the moment that it answers.
struct moment {
    int32_t match; // from 1, counting rematches; 0 before play starts
    int32_t round;
    int32_t turns; // moves made in the round
};

struct table_status {
    struct id id;
    char name[NAME_SIZE];
    enum table_stage stage;
    struct moment moment;
    struct error trouble; // why it is paused or cannot be read; empty if all is well
    int32_t save_errno;   // if it is paused

    enum game game;
    uint8_t players;
    char rules[512]; // those that differ from the preset
    int32_t timer_seconds;
    bool aids, seeded;

    char names[MAX_SEATS][NAME_SIZE];   // empty for an open seat
    char levels[MAX_SEATS][LEVEL_SIZE]; // of a computer that nobody named; else empty
    uint8_t computers, away, stand_ins; // a bit for each seat
    uint8_t watchers;
    uint8_t turn;      // the seat to play, or NO_SEAT
    uint8_t leader;    // the seat with the opener's powers, or NO_SEAT
    bool may_stand_in; // the leader may hand this turn to a computer

    // For the one who is told.
    uint8_t you; // or NO_SEAT
    bool may_close;
};

static inline bool moment_equals(struct moment one, struct moment other)
{
    return one.match == other.match && one.round == other.round && one.turns == other.turns;
}

static inline int table_status_open_seats(const struct table_status *status)
{
    int open = 0;
    for (uint8_t seat = 0; seat < status->players; seat++)
        open += status->names[seat][0] == '\0';
    return open;
}
