// Pieces at any angle. They are solid half blocks where there is colour and room, braille where there is not, and
// outlines in plain characters without UTF-8.
#pragma once

#include "collide/shape.h"
#include "tui/draw/plot.h"

#define SPRITE_BONE_HALF ((struct vector){1, 0.5})

// The fewest pixels to a bone's width at which its numbers can be written on it.
#define SPRITE_LEAST_FACE_SCALE 4.0

// Drawn a little small, so that neighbours stay apart. INK_HIGHLIGHT can be told from the rest without colour.
void sprite_draw(const struct plot *plot, const struct shape *shape, struct pose pose, enum ink ink);

// Adds a detail to a piece just drawn, if it was drawn solid.
void sprite_draw_patch(const struct plot *plot, struct box patch, enum ink ink);

// Adds the bar, and the pips or numbers, to a bone just drawn. Its higher half lies towards its own -x.
void sprite_draw_face(const struct plot *plot, struct pose pose, uint8_t bone, bool digits);
