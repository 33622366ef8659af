// One person's rating in one game, from their matches against the built-in computers. A lead of 400 is odds of ten to
// one in a match of usual length.
#pragma once

#include "rules/rules.h"

// A figure after each of some matches, oldest first.
struct trend {
    float *values;
    size_t count, capacity;
    int64_t first_time, last_time;
};

void trend_add(struct trend *trend, double value, int64_t time);

// Zeroed, it has had no match.
struct personal_rating {
    struct trend trend;
    double variance;
};

struct rated_match {
    int64_t time;
    double score; // 1 for a win, and a half for a tie
    int rounds;
    int partner; // its rating, or 0 if there is none
    int opponents[MAX_SEATS];
    size_t opponent_count;
};

void rating_add(struct personal_rating *rating, const struct rated_match *match);

double rating_now(const struct personal_rating *rating);

// What the last match did to it.
int rating_change(const struct personal_rating *rating);

// One standard deviation.
double rating_error(const struct personal_rating *rating);
