// Stand-ins for a terminal that may only be sent ASCII.
#pragma once

#include <stdint.h>

// The character that looks most like `glyph`, or '?'.
char ascii_look_alike(uint32_t glyph);
