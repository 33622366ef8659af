// Who plays a seat, as named on a command line or in a record: "steady", "master:ms=20", "exec:./bot".
#pragma once

#include "match/header.h"

#include <stdint.h>

enum player_kind {
    PLAYER_HUMAN,
    PLAYER_RANDOM,
    PLAYER_GREEDY,
    PLAYER_STEADY,
    PLAYER_STRONG,
    PLAYER_MASTER,
    PLAYER_FLAT,
    PLAYER_ORACLE,
    PLAYER_EXEC,
    PLAYER_KIND_COUNT,
};

struct player {
    enum player_kind kind;
    uint32_t playouts;   // the budget of work; 0 for the level's own
    uint32_t ms;         // a cap by the clock; 0 for none
    const char *command; // for PLAYER_EXEC: points into the text that was parsed
};

bool player_parse(const char *text, struct player *player, struct error *error);

// "steady"
const char *player_kind_name(enum player_kind kind);

// Whether it has a budget of work, and so takes `ms` and `playouts`.
bool player_searches(const struct player *player);
