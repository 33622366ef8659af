// A match on screen, for play and replay alike: the title, the seats round the table, and the rows left for the rest.
#pragma once

#include "text/narrate.h"
#include "tui/felt/table_draw.h"

enum { BOARD_NARROW = 72 }; // a screen with fewer columns is laid out for a phone

enum panel { PANEL_SCORE, PANEL_LOG, PANEL_TRACKER, PANEL_CHAT, PANEL_COUNT };

struct board {
    const struct playback *now;
    const struct naming *naming;
    const struct settings *settings;
    uint8_t seat;    // whose hand is on show, or NO_SEAT
    uint8_t away;    // a bit for each seat
    uint8_t panels;  // a bit for each that is open, if the screen has room for panels
    bool show_lacks; // what a seat is known not to hold
    bool has_talk;   // chat and trouble may need a row of their own
    bool has_lesson;
    int closing_rows; // that are wanted under a summary
    const char *tag;  // more for the title, or NULL
};

// Any of them may be empty.
struct board_areas {
    struct rect lesson;
    struct rect felt;                     // with the rail, the seats and the table
    struct rect top, left, right, bottom; // seats
    struct rect table, status, hand, dock;
    struct rect lower; // status and hand together
    bool rail;
};

static inline const struct position *board_position(const struct board *board)
{
    return &board->now->known.position;
}

// board_areas.c. Nothing that happens in a round changes them, so nothing shifts.
struct board_areas board_areas(const struct board *board, int cols, int rows);
bool board_has_room_for_panels(int cols, int rows);

// board.c: the table's scene, with no preview and nothing sliding; and the title, the felt, the seats and that scene.
struct table_scene board_scene(const struct board *board, const struct board_areas *areas);
struct table_drawn board_draw(struct canvas *canvas, const struct board_areas *areas, const struct board *board,
                              struct layout *layout, const struct table_scene *scene);

// With two sides the title holds the scores. With more, each seat shows its own, and the title the boneyard.
bool board_scores_in_title(const struct rules *rules);

// Which initial is whose, on signed bones.
void board_draw_signatures(struct canvas *canvas, struct rect row, const struct table_scene *scene);

// board_seats.c
struct rect board_seat_place(const struct board_areas *areas, const struct board *board, uint8_t seat);
void board_draw_seats(struct canvas *canvas, const struct board_areas *areas, const struct board *board,
                      const struct table_scene *scene, bool boneyard_is_shown);
