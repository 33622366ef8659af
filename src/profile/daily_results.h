// How one person has fared with the daily deals. Only the first try at each counts.
#pragma once

#include "base/json_lines.h"
#include "profile/home.h"
#include "rules/rules.h"
#include "text/phrase.h"

#define DAILY_FILE "daily.jsonl"

enum { DATE_SIZE = sizeof "2026-12-25" };

struct daily_result {
    char date[DATE_SIZE];
    enum game game;
    int margin, par; // in points over the other seats' mean: the person's, and that of `master` with the same hand
};

struct daily_results {
    struct daily_result *each; // in the order played
    size_t count, capacity;
    struct skipped_lines skipped;
};

bool daily_results_add(const struct home *home, const struct daily_result *result, struct error *error);

// Damaged lines are skipped.
bool daily_results_load(struct daily_results *results, const struct home *home, struct error *error);
void daily_results_parse_lines(struct daily_results *results, const struct buffer *text);
void daily_results_free(struct daily_results *results);

// NULL if it has not been played.
const struct daily_result *daily_results_find(const struct daily_results *results, const char *date, enum game game);

// The days in a row on which any was played, up to that date or the day before.
int daily_results_streak(const struct daily_results *results, const char *date);

// "You +12, master +5: 7 better. 3 days in a row."
struct phrase daily_results_describe(const struct daily_results *results, const struct daily_result *result);
