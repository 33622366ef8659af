// Sparks over the felt, for the end of a round or a match.
#pragma once

#include "tui/draw/canvas.h"

#include <stdint.h>

enum { FLOURISH_MS = 900 };

// They fly from the middle of `from`, and cover nothing but bare felt within `area`.
void flourish_draw(struct canvas *canvas, struct rect area, struct rect from, int sparks, int64_t elapsed_ms);
