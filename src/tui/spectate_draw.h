// The picture of a watched game. Private to the spectator.
#pragma once

#include "arena/results.h"
#include "arena/umpire.h"
#include "tui/felt.h"

// A copy of a sight, which stays as it is while the game goes on.
struct glimpse {
    struct referee referee;
    struct history history;
    char names[MAX_SEATS][NAME_SIZE];
    int64_t deal;
    int32_t game;
    struct error forfeit; // empty if there is none
};

void glimpse_take(struct glimpse *glimpse, const struct sight *sight);

struct spectacle {
    const struct glimpse *glimpse; // NULL before the first deal
    const struct results *results;
    const struct settings *settings;
    struct felt *felt;
    enum speed speed;
    bool paused;
};

void spectacle_draw(struct canvas *canvas, const struct spectacle *spectacle);
