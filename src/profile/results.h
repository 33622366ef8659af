// One person's finished matches, a JSON line each, and what they add up to.
#pragma once

#include "base/buffer.h"
#include "profile/home.h"
#include "record/header.h"
#include "rules/position.h"

// Safe beside other threads and processes.
bool results_add(const struct home *home, const struct header *header, const struct position *final, uint8_t seat,
                 bool used_undo, struct error *error);

// The same, but does nothing if a result with this key is already there.
bool results_add_once(const struct home *home, const struct header *header, const struct position *final, uint8_t seat,
                      bool used_undo, const char *key, struct error *error);

struct tally {
    char game[NAME_SIZE], opponent[NAME_SIZE]; // empty for all
    int64_t matches, wins, ties;
    int64_t streak, best_streak; // wins in a row; a tie neither adds to one nor ends it
    int64_t with_undo, wins_with_undo;
};

struct results {
    struct tally all;
    struct tally *tallies; // by game and opponent; a match counts once for each different opponent
    size_t count, capacity;
    size_t unreadable, first_unreadable; // lines
};

// A home with no results has none. Damaged lines are counted and skipped.
bool results_load(struct results *results, const struct home *home, struct error *error);
void results_parse_lines(struct results *results, const struct buffer *text);
void results_free(struct results *results);

// A table for `width` columns.
void results_describe(const struct results *results, int width, struct buffer *text);
