// A run's results, as sums over its deals. They are whole numbers, so that shards add up to exactly the unsharded
// result, and they take the same room however many deals are played.
#pragma once

#include "arena/series_terms.h"
#include "table/bot/bot_reply.h"

enum { WHOLE_WIN = 840 }; // divides evenly among any number of sides

// One game, for the lone entrant of its pairing. The field has the rest of the win and the opposite margin.
struct game_result {
    int32_t margin;   // times the number of other sides
    uint16_t win;     // out of WHOLE_WIN
    enum fault fault; // of whoever did not win
};

// The result of a match that is over.
struct game_result game_result_of(const struct position *position, uint8_t lone_side);

// An entrant's wins on each deal, summed, and summed as squares.
struct win_sums {
    int64_t sum, squares;
};

// Likewise its margins, over the sides that it held in games without a forfeit.
struct margin_sums {
    int64_t deals; // that had any such game
    int64_t sum;
    int64_t squares_high, squares_low; // the bits from 32 up, and the rest
    int64_t sides, sides_squares;
    int64_t products; // of margin and sides
    int64_t swing;    // of each game's margin without its sign
};

struct entrant_sums {
    struct win_sums wins;
    struct margin_sums margins;
    int64_t forfeits[FAULT_COUNT];
};

struct tally {
    int64_t deals;
    struct entrant_sums entrants[MAX_ENTRANTS];
    struct win_sums pairings[MAX_PAIRINGS]; // of each lone entrant
};

// What a run learns of an entrant beside its results.
struct entrant_notes {
    char name[NAME_SIZE];    // that a bot gave with "ready", or empty
    int64_t think_ns, moves; // of those that it was asked for
};

static inline double entrant_ms_per_move(const struct entrant_notes *notes)
{
    return notes->moves > 0 ? (double)notes->think_ns / 1e6 / (double)notes->moves : 0;
}

// Keeps the first name, and adds up the times.
void entrant_notes_add(struct entrant_notes *notes, const struct entrant_notes *more, uint8_t count);

// `games` are all those of one deal, in the terms' order.
void tally_add_deal(struct tally *tally, const struct series_terms *terms, const struct game_result *games);

// Whether the terms' deals could have given sums of this size.
bool tally_is_possible(const struct tally *tally, const struct series_terms *terms);

int64_t tally_forfeits(const struct entrant_sums *sums);

// A tally as a flat list, for storing and adding up: the deals, each entrant's sums, then each pairing's.
enum { SUMS_PER_ENTRANT = 10 + FAULT_COUNT - 1, MAX_SUMS = 1 + MAX_ENTRANTS * SUMS_PER_ENTRANT + MAX_PAIRINGS * 2 };
struct sum_list {
    uint16_t count;
    int64_t *sums[MAX_SUMS];
};
void tally_list(struct tally *tally, const struct series_terms *terms, struct sum_list *list);
