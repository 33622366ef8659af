// What the terminal can do, from curses' database of terminals.
#pragma once

#include "tui/theme.h"

// Clicks and drags, reported in the form that works beyond column 223.
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"

enum { SEQUENCE_SIZE = 160 };

struct abilities {
    enum depth depth;
    bool erases_in_colour;
    bool erases_runs;
    bool underlines_in_colour;
    bool last_cell_scrolls;
    bool mouse;
    bool answers; // to a request for its status
    bool hides_cursor;
    char enter[SEQUENCE_SIZE], leave[SEQUENCE_SIZE]; // full-screen mode
};

// Follows TERM and NO_COLOR. False for a terminal that cannot move its cursor in the standard way.
bool abilities_find(struct abilities *abilities);
