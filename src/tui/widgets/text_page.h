// Scrolling text in the pager's format, for help, rules and logs.
#pragma once

#include "tui/widgets/screen.h"

// Writes a page afresh for each frame, from the state of the screen that opened it.
typedef void text_page_writer(struct screen *parent, struct buffer *text);

struct text_page {
    struct screen screen;
    const char *title;
    struct buffer text;
    text_page_writer *write;        // or NULL
    int32_t *line_keys;             // what a click on each line of the text presses; or NULL
    const struct key_binding *help; // what "?" explains, under `help_title`; or NULL, and it closes the page
    const char *help_title;
    int top;                            // INT_MAX starts at the end
    int shown_top, page_rows, all_rows; // as last drawn
};

// Each pushes a page, and returns it. The title is translated already, and the text is copied.
struct text_page *text_page_open(struct screen *parent, const char *title, const char *text);
struct text_page *text_page_follow(struct screen *parent, const char *title, text_page_writer *write);

// The help page of a screen, from its keys. It is an action for the key "?".
void help_page_open(struct screen *screen, int32_t key);
