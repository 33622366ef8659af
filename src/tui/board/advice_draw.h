// The coach's advice, as a panel.
#pragma once

#include "text/coach_text.h"
#include "tui/draw/canvas.h"

// From the top left of `area`, a framed list of as many moves as fit, no larger than they need. Each row is a
// SPOT_ITEM: its index in the advice.
void advice_draw(struct canvas *canvas, struct rect area, const struct naming *naming, const struct rules *rules,
                 const struct advice *advice);
