// The picture of a watched game. Private to the spectator.
#pragma once

#include "arena/deal_runner.h"
#include "arena/results.h"
#include "layout/layout_family.h"
#include "match/playback.h"
#include "tui/felt/table_draw.h"

// A copy of a game, which stays as it is while the game goes on.
struct game_snapshot {
    struct playback now;
    char names[MAX_SEATS][NAME_SIZE];
    int64_t deal;
    int32_t game;
    struct error forfeit; // empty if there is none
};

void game_snapshot_take(struct game_snapshot *snapshot, const struct observed_game *observed);

struct spectate_view {
    const struct game_snapshot *snapshot; // NULL before the first deal
    const struct results *results;
    const struct settings *settings;
    struct layout *layout;
    enum speed speed;
    bool paused;
};

void spectate_draw(struct canvas *canvas, const struct spectate_view *view);
