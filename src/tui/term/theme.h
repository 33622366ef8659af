// How inks look in each theme, with the colours that a terminal has.
#pragma once

#include "profile/settings.h"
#include "tui/draw/canvas.h"

enum depth { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_COUNT };

// A colour is an index into the terminal's palette, or one of the terminal's own two.
enum { COLOUR_OWN_TEXT = -1, COLOUR_OWN_BACKGROUND = -2 };

struct look {
    int16_t foreground, background;
    enum emphasis emphasis;
};

struct look theme_look(enum theme theme, enum depth depth, struct style style);

// Whether the bone just played is the same colour as the rest, or too near it to stand out.
bool theme_has_one_ivory(enum theme theme, enum depth depth);
