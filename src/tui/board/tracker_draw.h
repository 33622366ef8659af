// The tracker: the unseen bones, and what each seat is known to lack.
#pragma once

#include "match/header.h"
#include "rules/view.h"
#include "text/naming.h"
#include "tui/draw/canvas.h"

// A framed panel in the top right corner of `area`, as small as it can be. Where the bones do not fit, it counts them
// by number.
void tracker_draw(struct canvas *canvas, struct rect area, const struct view *view, const struct naming *naming);

// The bones alone, with no frame; and how many of at most `rows` that takes.
void tracker_draw_unseen(struct canvas *canvas, struct rect area, const struct view *view);
int tracker_unseen_rows(int width, int rows, const struct view *view);
