// Turns canvases into the fewest bytes that change one into the next. Curses' own refresh would resend both colours
// at every change of either, and needs a numbered pair for each combination.
#pragma once

#include "tui/abilities.h"

// Colours are palette indexes, or -1 for the terminal's own.
struct pen {
    int16_t foreground, background;
    bool bold, underline, reverse;
};

struct painted {
    uint32_t glyph, mark;
    struct pen pen;
};

// Zero it, and set `abilities`.
struct painter {
    const struct abilities *abilities;
    int cols, rows;
    struct painted *shown;  // NULL while the screen's contents are unknown
    struct painted *wanted; // one row
    struct pen pen;
    int col, row; // of the cursor; `col` is -1 if that is unknown
};

void painter_paint(struct painter *painter, const struct canvas *canvas, enum theme theme, struct buffer *out);

// Frees what it holds. The next frame is sent whole.
void painter_forget(struct painter *painter);
