// A hand of bones, as large as there is room for.
#pragma once

#include "profile/settings.h"
#include "rules/rules.h"
#include "tui/draw/canvas.h"

struct hand_scene {
    const struct settings *settings;
    uint8_t set;
    uint8_t count;
    uint8_t bones[MAX_BONES]; // in the player's order
    uint8_t first[MAX_BONES]; // the half of each that goes left, or on top
    uint8_t planned;          // the first so many are a planned train, lined up apart from the spares
    int chosen;               // an index, or -1
    struct bone_set dull;     // cannot be played
    struct bone_set fresh;    // just drawn
};

// The rows to set aside for a hand on a screen of that size. It depends on the game and not on the bones held, so
// the table above keeps its size through a round.
int hand_draw_height(const struct rules *rules, int cols, int rows);

// Marks each bone as a SPOT_BONE, and labels the first ten with their keys, 1 to 9 and 0. If the bones cannot all
// be shown, it scrolls to the chosen one and says how many more there are.
void hand_draw(struct canvas *canvas, struct rect area, const struct hand_scene *scene);

// The index of the bone drawn above (-1) or below (+1) the chosen one, or the chosen one if there is none.
int hand_scene_neighbour(struct rect area, const struct hand_scene *scene, int direction);

// One row of small bones within `width` columns, ending in "+N" if they do not fit. Returns the column after them.
// They are underlined, so that rows can be stacked.
int hand_draw_small(struct canvas *canvas, int col, int row, int width, struct bone_set bones, enum ink background);
