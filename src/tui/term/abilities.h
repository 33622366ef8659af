// What the terminal can do, from curses' database of terminals.
#pragma once

#include "tui/term/theme.h"

// Clicks and drags, reported in the form that works beyond column 223.
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"

// Pasted text then comes between two marks.
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"

enum { SEQUENCE_SIZE = 160 };

struct abilities {
    const char *name; // the type of terminal to take it for
    enum depth depth;
    bool mouse;
    bool marks_pastes;
    bool colourless_reverse, colourless_underline; // it cannot combine these with a colour
    bool titled;                                   // its window has a title that can be set
    bool answers;                                  // to a request for its status
    char show_cursor[SEQUENCE_SIZE];
    char rescue[SEQUENCE_SIZE]; // leaves full-screen mode after a crash, when curses cannot safely be called
};

// Follows TERM and NO_COLOR. False for a terminal that cannot move its cursor, or whose keys are not the standard ones.
bool abilities_find(struct abilities *abilities);

// Once curses has started, keeps it from resetting the palette, which the user may have set and the game never does.
void abilities_spare_palette(void);
