// Parts that every screen shares.
#pragma once

#include "tui/term/input.h"

// The top row: a bold title and a muted detail. Returns the column after them.
int widget_title(struct canvas *canvas, const char *title, const char *detail);

struct key_hint {
    const char *keys;   // "Enter", "←→"
    const char *action; // "play"
    int32_t key;        // what a click on it presses, or 0
    int rank;           // when the row is too short, the highest ranks are left out first
};

// OLD: use a table of keys. The bottom row of keys, each one clickable.
void widget_keys(struct canvas *canvas, const struct key_hint *hints, size_t count);

// A framed, blank panel with a title. Returns the area inside the frame.
struct rect widget_box(struct canvas *canvas, struct rect area, const char *title);

// Clickable signs, in the rows just outside `area`, that there is more to scroll to.
void widget_more(struct canvas *canvas, struct rect area, bool above, bool below);

// Where the arrows, Page Up, Page Down, Home and End lead from `at`, between 0 and `last`.
int widget_scroll(int32_t key, int at, int page, int last);

// OLD: use text_page.h.
// A whole screen of scrolling text, for help, rules and logs. Lines wrap. One that starts with "# " is a heading,
// and the text after a tab lines up in a second column. Zero it to start at the top; INT_MAX starts at the end.
struct pager {
    int top;
    int page_rows, shown_top; // as last drawn
};
void pager_draw(struct pager *pager, struct canvas *canvas, const char *title, const char *text);

// Returns false when the input closes the page (Enter, Esc, q, ? or INPUT_QUIT).
bool pager_input(struct pager *pager, struct input input);

// One line of text being typed.
struct field {
    char text[801];
    size_t most_characters; // up to 200
};
void field_draw(const struct field *field, struct canvas *canvas, struct rect area, const char *prompt);

// Takes printable keys and Backspace; returns false for any other.
bool field_input(struct field *field, struct input input);
