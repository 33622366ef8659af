// Lays out running text. Lines wrap. One that starts with "# " is a heading, and the text after a tab lines up in a
// second column.
#pragma once

#include "tui/draw/canvas.h"

int pager_count_rows(const char *text, int width);

// As much as fits the area, from the text's row `top` on. `line_keys`, which may be NULL, has for each line the key
// that a click on it presses, or 0.
void pager_draw_text(struct canvas *canvas, struct rect area, const char *text, int top, const int32_t *line_keys);

// The whole text, as lines.
void pager_write_text(const char *text, int width, struct buffer *lines);
