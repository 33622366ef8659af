// The game's name, spelt on bones.
#pragma once

#include "tui/draw/canvas.h"

// Fills the area with felt, and draws as large as fits; it needs 3 rows.
void banner_draw(struct canvas *canvas, struct rect area, bool digits);
