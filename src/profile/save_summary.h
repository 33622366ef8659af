// A saved match in a few words, for a list of them.
#pragma once

#include "base/error.h"

#include <stdbool.h>

struct save_summary {
    char title[96];     // "All Fives, round 3"
    struct error state; // who plays and the scores, or what is wrong with the file
    bool damaged;
};

void saves_summarise(const char *path, struct save_summary *summary);
