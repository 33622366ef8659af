// A match with its referee and its record. It takes one move at a time and never waits, so a screen, a server or a
// test can drive any number of them. Everything in it is secret: seats get table_view, or the text through a censor.
#pragma once

#include "base/rng.h"
#include "match/record.h"

struct table {
    struct header header;
    struct referee referee;
    struct history history;    // of the last round dealt
    struct sealed_deal sealed; // likewise
    struct position before;    // that round's deal
    struct buffer text;        // the whole record, from its "game" line
    size_t round_offset;       // where that round begins in the text
    uint32_t revision;         // changes whenever the text changes other than by growing
    bool assisted;
};

// Begins a match, with nothing dealt yet. `table` is zeroed, or holds a match that is then forgotten.
void table_open(struct table *table, const struct header *header);

// Begins with a whole record's first `round_count` rounds, and `turn_count` turns of the last of them.
void table_restore(struct table *table, const struct record *record, size_t round_count, size_t turn_count);

// Begins a match of one round: the last deal of `from`, with each hand passed to the next seat.
void table_open_swapped(struct table *table, const struct table *from);

void table_free(struct table *table);

// Shuffles, seals and deals the next round. Only in PHASE_BETWEEN.
void table_deal(struct table *table);

// The rules of a match that is only the round that opens so.
struct rules table_rules_for_round(const struct position *opening);

// Gives a match of such rules its one deal. `seed` is for the seal's salt, and may be NULL.
void table_deal_last(struct table *table, const struct deal *deal, const uint64_t *seed);

// Makes a seat's move, or says why not. It takes a move as typed, like move_check.
bool table_move(struct table *table, uint8_t seat, struct move move, struct error *error);

// The same, for a move that may be made for the seat.
bool table_take_turn(struct table *table, struct turn turn, struct error *error);

// A person takes a computer's seat, whose moves so far become a stand-in's.
void table_give_seat(struct table *table, uint8_t seat, const char *name);

// Ends the match with its last finished round, which it must have. A round in play is dropped.
void table_end_early(struct table *table);

// Takes the round back to its first `turn_count` turns. The deal stays as it is.
void table_rewind(struct table *table, uint16_t turn_count);

// Notes today's date.
void table_note_date(struct table *table);

// Notes how a seat has arranged its hand. Bones that it does not hold are left out.
void table_note_order(struct table *table, uint8_t seat, const struct hand_order *order);

// Random numbers for the computer that is to play. In a seeded match they follow from the position.
struct rng table_rng(const struct table *table);

static inline const struct position *table_position(const struct table *table)
{
    return &table->referee.position;
}

static inline struct view table_view(const struct table *table, uint8_t seat)
{
    return referee_view(&table->referee, &table->history, seat);
}
