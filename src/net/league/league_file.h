// The results of all the matches at a host's tables, a JSON line each. doc/server.md describes the format.
#pragma once

#include "base/id.h"
#include "base/json_lines.h"
#include "match/record.h"
#include "profile/home.h"

struct result_seat {
    char name[NAME_SIZE];
    bool computer;
    int32_t side, place; // both from 1; equal scores share a place
    int32_t score, times_out;
    int32_t best_round;    // the points scored in it; where low scores win, the lead over the next best
    int32_t heaviest_hand; // in pips, at the end of a round
};

struct match_result {
    int64_t time; // of its end, as a time_t
    enum game game;
    uint8_t players;
    struct result_seat seats[MAX_SEATS];
};

struct match_results {
    struct match_result *each; // oldest first
    size_t count, capacity;
    struct skipped_lines skipped;
};

// Names one match of one table.
struct league_key {
    char text[32];
};
struct league_key league_key_of(const struct id *table, int32_t match);

// Adds the result of a finished match's record, unless one with this key is there. Safe beside other threads.
bool league_file_add(const struct home *host, const struct buffer *record, struct league_key key, int64_t time,
                     struct error *error);

// A host with no file has no results. Damaged lines are counted and skipped.
bool league_file_load(struct match_results *results, const struct home *host, struct error *error);
void league_file_parse(struct match_results *results, const struct buffer *text);
void match_results_free(struct match_results *results);

#define LEAGUE_FILE "league.jsonl"
