// The layout's guarantees, checked on the cells that the felt draws.
#pragma once

#include "layout/layout.h"
#include "tui/draw/canvas.h"

// The first guarantee that is broken, or NULL. `canvas` holds just the felt, drawn with no preview.
const char *audit_table(const struct canvas *canvas, const struct picture *picture, const struct position *position,
                        const struct history *history);
