// A hand of bones, as large as there is room for.
#pragma once

#include "profile/settings.h"
#include "rules/rules.h"
#include "tui/draw/canvas.h"

struct hand_scene {
    const struct settings *settings;
    uint8_t set;
    uint8_t count;
    uint8_t most;   // held at once in this round. It settles the bones' size, which so changes seldom and only one way
    bool has_train; // the game has one, whether or not any is planned now
    uint8_t bones[MAX_BONES]; // in the player's order
    uint8_t first[MAX_BONES]; // the half of each that goes left, or on top
    uint8_t planned;          // the first so many are a planned train, lined up apart from the spares
    int chosen;               // an index, or -1
    struct bone_set dull;     // cannot be played
    struct bone_set fresh;    // just drawn
    struct bone_set trumps;
    bool unkeyed; // the digits choose something else just now
};

// Marks each bone as a SPOT_BONE, and labels the first ten with their keys, 1 to 9 and 0. If the bones cannot all
// be shown, it scrolls to the chosen one and says how many more there are.
void hand_draw(struct canvas *canvas, struct rect area, const struct hand_scene *scene);

// The index of the bone drawn above (-1) or below (+1) the chosen one, or the chosen one if there is none.
int hand_scene_neighbour(struct rect area, const struct hand_scene *scene, int direction);

// The columns of a small bone: 3 if `tight` and the set's numbers allow, or else 5.
static inline int hand_small_width(uint8_t set, bool tight)
{
    return tight && set <= 9 ? 3 : 5;
}

// One row of small bones, ending in "+N" if they do not fit. Returns the column after them.
// They are underlined, so that rows can be stacked.
int hand_draw_small(struct canvas *canvas, struct rect row, struct bone_set bones, int bone_width);
