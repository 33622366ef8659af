// The laid bones of a round, drawn on the felt: a line, a row for each train, or Chickenfoot's branches.
#pragma once

#include "layout/layout.h"
#include "profile/settings.h"
#include "tui/draw/canvas.h"

struct table_scene {
    const struct position *position;
    const struct history *history;
    const struct settings *settings;
    const char *names[MAX_SEATS]; // for the rows of Mexican Train, which also show bone counts and scores
    uint8_t away;                 // a bit for each seat whose person is not connected
    uint8_t you;                  // NO_SEAT for a watcher
    const struct move *preview;   // a legal play, shown where it would land; or NULL
    uint64_t choices;             // a bit for each end where the chosen bone could go
    float slide;                  // how far the last bone played has slid to its place: 1 once it lies there
    bool outlined;                // for plain text, where a bone has no colour to show its shape
};

// Fills `area`, and marks each end as a SPOT_END. Returns how many bones are folded out of sight.
int table_draw(struct layout *layout, struct canvas *canvas, struct rect area, const struct table_scene *scene);

// Every bone of every arm or train as pager text, for the key that shows what is folded.
void table_list_arms(const struct table_scene *scene, struct buffer *text);
