// A table as someone asks for it, on the setup screen, on the command line or of the server.
#pragma once

#include "match/header.h"

struct table_setup {
    struct rule_choice choice;    // not yet resolved, since the rules follow the number of seats
    struct seat seats[MAX_SEATS]; // those beyond that number do not count
    bool seeded;
    uint64_t seed;
};

// A game's usual rules, with a person at the first seat and the house player at the rest.
struct table_setup table_setup_usual(enum game game);

// The same, for one round.
struct table_setup table_setup_round(enum game game);

// Both are only for a setup whose rules are known to work.
void table_setup_header(const struct table_setup *setup, struct header *header);
struct rules table_setup_rules(const struct table_setup *setup);
