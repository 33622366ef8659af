// The tracker: the unseen bones, and what each seat is known to lack.
#pragma once

#include "match/header.h"
#include "rules/view.h"
#include "tui/draw/canvas.h"

// Fills `area` with a framed panel. `names` has one for each seat. Where the bones do not fit, it counts them by
// number.
void tracker_draw(struct canvas *canvas, struct rect area, const struct view *view, const struct seat_name *names);
