// What each file of weights is trained on.
#pragma once

#include "base/rng.h"
#include "rules/rules.h"

enum { MOST_COURSE_TABLES = 16 };

struct course {
    const char *name;
    int steps, rounds; // a step learns from so many rounds

    struct course_table {
        uint8_t share; // 0 ends the list
        enum game game;
        uint8_t players;
        const char *house_rule[2]; // its name and value, if there is one
    } tables[MOST_COURSE_TABLES + 1];
};

// Or NULL.
const struct course *course_find(const char *name);

// The rules of a round: one of the tables, now and then with a house rule, for a lone round or a long match.
struct rules course_draw(const struct course *course, struct rng *rng);
