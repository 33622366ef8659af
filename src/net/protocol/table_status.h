// All that anyone may know of a table besides its view: a row of the lobby, and the state of the table one sits at.
#pragma once

#include "net/protocol/message.h"
#include "net/protocol/protocol.h"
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

    enum game game;
    uint8_t players;
    char rules[512]; // those that differ from the preset
    int32_t timer_seconds;
    bool aids, seeded;

    char names[MAX_SEATS][NAME_SIZE];   // empty for an open seat
    uint8_t computers, away, stand_ins; // a bit for each seat
    uint8_t watchers;
    uint8_t turn;      // the seat to play, or NO_SEAT
    uint8_t leader;    // the seat with the opener's powers, or NO_SEAT
    bool may_stand_in; // the leader may hand this turn to a computer

    // For the one who is told.
    uint8_t you; // or NO_SEAT
    bool may_close;
};

bool moment_equals(struct moment one, struct moment other);
void moment_write(struct moment moment, struct buffer *out);
bool moment_parse(struct moment *moment, const struct message *message, struct error *error);

// Writes the message "table".
void table_status_write(const struct table_status *table_status, struct buffer *out);
bool table_status_parse(struct table_status *table_status, const struct message *message, struct error *error);

int table_status_open_seats(const struct table_status *table_status);
const char *table_status_stage_name(enum table_stage stage);

// In words: "round 3, your turn"; "North, South (away), Steady"; "hand 5; 60 s a turn; no hints or tracker".
void table_status_describe_stage(const struct table_status *table_status, struct buffer *text);
void table_status_describe_seats(const struct table_status *table_status, struct buffer *text);
void table_status_describe_terms(const struct table_status *table_status, struct buffer *text);
