// One match as it was written down: whole, or as one seat saw it.
#pragma once

#include "match/header.h"
#include "match/seal.h"

// The first words of the notes that the program itself reads back.
#define NOTE_WRITER "writer"         // the program wrote this, so a last line with no newline is a torn write
#define NOTE_SALT "sealed-with"      // a round's salt, kept until the round ends
#define NOTE_ORDER "order"           // a seat, then its hand as the player arranged it
#define NOTE_DATE "date"             // the day that the match began
#define NOTE_DAILY "daily"           // a date: this is the first try at the deal of that day
#define NOTE_UNDO "undo"             // a move was taken back
#define NOTE_REPLAYED "replayed"     // the deal had been seen before
#define NOTE_SEEDED "seeded"         // in a view, in place of the seed
#define NOTE_MOVER "moved-by"        // then one of mover_names: the next move was made for its seat
#define NOTE_ENGINE "finds-engine"   // the next move draws it, so that seat keeps the turn
#define NOTE_CUT_SHORT "ended-early" // by agreement; the rule `rounds` is the number that were played

// These are of a bot in the arena, and a seat comes next.
#define NOTE_RANDOM "random"   // the number that it was sent
#define NOTE_COMMENT "comment" // a line that it said before the next move
#define NOTE_FORFEIT "forfeit" // and why

extern const char *const mover_names[MOVER_COUNT];

struct round_record {
    struct position before;    // between rounds
    struct sealed_deal sealed; // deal.lot is the leader; a view gains bones as its seat draws, and all at `dealt`
    struct turn *turns;
    size_t turn_count, turn_capacity;
    enum ending ending; // ENDING_NONE until the round is scored
    struct bone_set left[MAX_SEATS];
    int32_t scores[MAX_SEATS]; // once it is scored
};

// A comment or note, kept so that rewriting a file loses nothing.
struct remark {
    size_t rounds, turns; // it stands after so many deals, and so many turns of the last
    char *line;
};

struct hand_order {
    uint8_t count;
    uint8_t bones[MAX_BONES];
};

struct record {
    struct header header;
    bool is_view;
    uint8_t you;      // NO_SEAT for a watcher and in a whole record
    bool assisted;    // by undo, or by having seen the deal
    bool said_seeded; // a view of a seeded match
    struct round_record *rounds;
    size_t round_count, round_capacity;
    struct remark *remarks;
    size_t remark_count, remark_capacity;
    struct hand_order orders[MAX_SEATS]; // in the last round
};

// The copy owes nothing to the original.
void record_copy(struct record *copy, const struct record *record);
void record_free(struct record *record);
void record_drop_rounds(struct record *record);

// NULL before the first deal.
struct round_record *record_last_round(const struct record *record);

void record_add_round(struct record *record, const struct round_record *round);
void record_add_turn(struct record *record, struct turn turn);
void record_add_remark(struct record *record, const char *line);

// Finds each note of a kind that names a seat, among those after so many deals and turns. Start with those three set.
struct note_search {
    const char *kind;
    size_t rounds, turns;
    size_t next;
    uint8_t seat;     // of the one found
    const char *text; // after its seat
};
bool record_next_note(const struct record *record, struct note_search *search);
