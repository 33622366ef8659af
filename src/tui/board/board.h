// A match on screen, for play and replay alike: the title, the seats, the table, and the rows left for the rest.
#pragma once

#include "text/narrate.h"
#include "tui/board/table_draw.h"

struct board_areas {
    struct rect seats, table, status, hand;
    struct rect lower; // status and hand together
};

struct board {
    const struct playback *now;
    const struct naming *naming;
    const struct settings *settings;
    uint8_t seat;    // whose hand is on show, or NO_SEAT
    uint8_t away;    // a bit for each seat
    bool show_lacks; // what a seat is known not to hold
    const char *tag; // more for the title, or NULL
};

// They depend on the rules and the size alone, so that nothing shifts during a round.
struct board_areas board_areas(const struct rules *rules, int cols, int rows);

// The areas for a frame. Once a round is scored, trains give up their blank rows if the summary needs them.
struct board_areas board_frame_areas(struct canvas *canvas, const struct board *board);

// The title and the seats.
void board_draw_top(struct canvas *canvas, const struct board *board);

// Within `width` columns. A name that must be cut keeps the digit that tells "Steady 2" from "Steady 3".
int board_draw_name(struct canvas *canvas, int col, int row, int width, struct style style, const char *name);

// The table's scene, with no preview and nothing sliding.
struct table_scene board_scene(const struct board *board);

// Every seat's hand, a row or more each, from `row` on and within the clip. Once the round is scored, with pips and
// scores. Returns the rows that it takes.
int board_draw_hands(struct canvas *canvas, int row, const struct board *board);

// How the round ended, its arithmetic and every hand. `*top` is how far it is scrolled, and is kept in range.
void board_draw_summary(struct canvas *canvas, struct rect area, const struct board *board, int *top);
