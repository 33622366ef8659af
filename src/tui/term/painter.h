// Puts canvases on the screen through curses.
#pragma once

#include "tui/term/abilities.h"

struct painter;

// Starts curses on `out`. There can be one painter at a time.
struct painter *painter_open(const struct abilities *abilities, FILE *out, struct error *error);
void painter_close(struct painter *painter);

// Sends what changed, and returns roughly how many bytes that took: curses does not tell.
size_t painter_paint(struct painter *painter, const struct canvas *canvas, enum theme theme);

// The next frame is sent whole.
void painter_forget(struct painter *painter);

// Leaves full-screen mode until the next frame.
void painter_step_aside(struct painter *painter);
