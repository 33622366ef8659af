// One bone, drawn at any size: lying or upright, with pips or digits.
#pragma once

#include "tui/draw/canvas.h"

struct face {
    uint8_t first, second; // the left or top half, and the other
    bool upright;
    bool pips;     // needs three rows a half, and a number up to 12; otherwise digits are drawn
    bool outlined; // it will get an outline, from which its own dividing line must differ
    enum ink ink;  // INK_IVORY_FRESH also gets a heavy dividing line, since not every theme has a colour for it
    enum emphasis emphasis;
};

// The long side of `area` is best an odd number of cells, so that the dividing line is in the middle.
void face_draw(struct canvas *canvas, struct rect area, const struct face *face);

// One half alone.
void face_draw_half(struct canvas *canvas, struct rect area, uint8_t number, const struct face *face);

// Shades the blank cells down a bone's sides. Without colour, this makes a bone that is not solid.
void face_shade(struct canvas *canvas, struct rect area, enum ink background);

// Gives a bone more nearly a real one's proportions, with slivers of the blank cells round it: above and below if
// `rows`, or else at its sides. An edge is added whole or not at all.
void face_thicken(struct canvas *canvas, struct rect area, enum ink ink, bool rows);

// A bone lying face down. One of a single cell is drawn small, so that it stays apart from its neighbours.
void face_draw_back(struct canvas *canvas, struct rect area);

// A line round a bone, in the blank cells next to it, joined to the lines round its neighbours.
void face_outline(struct canvas *canvas, struct rect area);

// The same for a bone with no blank row above or below it: a line at either end.
void face_bracket(struct canvas *canvas, struct rect area);
