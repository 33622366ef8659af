// The picture of a watched game. Private to the spectator.
#pragma once

#include "arena/deal_runner.h"
#include "arena/results.h"
#include "tui/board/table_draw.h"

// A copy of a sight, which stays as it is while the game goes on.
struct glimpse {
    struct referee referee;
    struct history history;
    char names[MAX_SEATS][NAME_SIZE];
    int64_t deal;
    int32_t game;
    struct error forfeit; // empty if there is none
};

void glimpse_take(struct glimpse *glimpse, const struct observed_game *observed);

struct spectacle {
    const struct glimpse *glimpse; // NULL before the first deal
    const struct results *results;
    const struct settings *settings;
    struct layout *layout;
    enum speed speed;
    bool paused;
};

void spectacle_draw(struct canvas *canvas, const struct spectacle *spectacle);
