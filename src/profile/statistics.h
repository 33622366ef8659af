// One person's finished matches, a JSON line each, and what they add up to.
#pragma once

#include "base/json_lines.h"
#include "match/header.h"
#include "profile/home.h"
#include "profile/rating.h"
#include "rules/position.h"

#define RESULTS_FILE "results.jsonl"

// Safe beside other threads and processes.
bool statistics_add(const struct home *home, const struct header *header, const struct position *final, uint8_t seat,
                    bool used_undo, struct error *error);

// The same, but does nothing if a result with this key is already there.
bool statistics_add_once(const struct home *home, const struct header *header, const struct position *final,
                         uint8_t seat, bool used_undo, const char *key, struct error *error);

struct win_count {
    char game[NAME_SIZE], opponent[NAME_SIZE]; // empty for all
    int64_t matches, wins, ties;
    int64_t streak, best_streak; // wins in a row; a tie neither adds to one nor ends it
    int64_t with_undo, wins_with_undo;
};

struct statistics {
    struct win_count all;
    struct win_count *win_counts; // by game and opponent; a match counts once for each different opponent
    size_t count, capacity;
    struct skipped_lines skipped;
    struct personal_rating ratings[GAME_COUNT];
    enum game last_game; // or Draw
    bool last_is_rated;
};

// A home with no results has none. Damaged lines are counted and skipped.
bool statistics_load(struct statistics *statistics, const struct home *home, struct error *error);
void statistics_parse_lines(struct statistics *statistics, const struct buffer *text);
void statistics_free(struct statistics *statistics);

// A table for `width` columns.
void statistics_describe(const struct statistics *statistics, int width, struct buffer *text);
