// Small positions written as records, so that each can be checked by hand.
#pragma once

#include "record/reader.h"

// Writes a record, or reads it. `text` has ';' for line ends and follows "bones 1". "rest" at the end of a boneyard
// line stands for every bone not yet dealt, highest first.
void script_write(const char *path, const char *text);
struct reader *script_read(const char *text, struct error *error);

// Fails the test unless the record is accepted, claims and all. Returns its last position.
struct position script_accept(const char *text);

// Fails the test unless the record is refused at its last line, with a message that holds `cause`.
void script_refuse(const char *text, const char *cause);

// The start of a record, up to the boneyard for two seats and with it for more.
#define TWO(game, rules, one, other) "game " game "; players 2; " rules "; round 1; hand 1 " one "; hand 2 " other "; "
#define THREE(game, rules, a, b, c) \
    "game " game "; players 3; " rules "; round 1; hand 1 " a "; hand 2 " b "; hand 3 " c "; boneyard rest; "
#define FOUR(game, rules, a, b, c, d) \
    "game " game "; players 4; " rules "; round 1; hand 1 " a "; hand 2 " b "; hand 3 " c "; hand 4 " d \
    "; boneyard rest; "

// The scores of the first two seats.
void assert_scores(struct position position, int32_t first, int32_t second);
