// Points and lines finer than a cell, in a table's own units. A cell is one pixel wide and two tall.
#pragma once

#include "collide/vector.h"
#include "tui/draw/canvas.h"

// Drawing is limited only by the canvas's clip.
struct plot {
    struct canvas *canvas;
    struct vector origin; // the pixel at which the table's 0,0 lies
    double scale;         // pixels to a unit
};

// Shows all of a table, as large as it fits, in the middle of an area.
struct plot plot_fit(struct canvas *canvas, struct rect area, struct vector table);

struct vector plot_to_pixels(const struct plot *plot, struct vector point);
struct vector plot_from_pixels(const struct plot *plot, struct vector pixels);

// The point at the middle of a cell.
struct vector plot_from_cell(const struct plot *plot, int col, int row);

// Colours half a cell. Of two inks that share a cell, one must be a background.
void plot_half_block(const struct plot *plot, int col, int half_row, enum ink ink);

// Adds one of the 2 by 4 braille dots of a cell.
void plot_dot(const struct plot *plot, int dot_col, int dot_row, enum ink ink);

// Writes at a point, on whatever colour lies there. Text is ASCII, and is centred.
void plot_glyph(const struct plot *plot, struct vector point, uint32_t glyph, enum ink ink);
void plot_text(const struct plot *plot, struct vector point, const char *text, enum ink ink);

// In braille, or in the plain characters that lean as the line does.
void plot_line(const struct plot *plot, struct vector from, struct vector to, enum ink ink);

// Lines that keep off whatever is written or drawn in characters: a fine one, and a dotted one.
void plot_guide(const struct plot *plot, struct vector from, struct vector to, enum ink ink);
void plot_dotted(const struct plot *plot, struct vector from, struct vector to, enum ink ink);
