// Open hands, and the summary of a round.
#pragma once

#include "tui/board/board.h"

// The areas for a frame. Once a round is scored, the summary takes rows from the felt if it needs them.
struct board_areas summary_frame_areas(struct canvas *canvas, const struct board *board);

// Every seat's hand, a row or more each, from the top of the area and within the clip. Returns the rows that it takes.
int summary_draw_hands(struct canvas *canvas, struct rect area, const struct board *board);

// Who won and by what, the arithmetic, and the standings with every hand. `*top` is how far it is scrolled, and is kept
// in range.
void summary_draw(struct canvas *canvas, struct rect area, const struct board *board, int *top);
