// A menu of rows, for keys and mouse alike.
#pragma once

#include "base/user_text.h"
#include "tui/widgets/widgets.h"

enum { LIST_FOOT_ROWS = 4 }; // the explanation and the keys

struct list_row {
    char label[NAME_SIZE + 16];
    char value[NAME_SIZE + 32];
    bool adjustable; // Left and Right change its value
    bool apart;      // it starts a new group
};

// Zero it to start at the first row.
struct list {
    int at, top;
    int count, page_rows, shown_top; // as last drawn
};

enum list_action { LIST_NOTHING, LIST_CHOOSE, LIST_LESS, LIST_MORE, LIST_HELP, LIST_LEAVE };

// Where a list goes on a screen whose first `used_rows` rows are taken.
struct rect list_area(const struct canvas *canvas, int used_rows);

void list_draw(struct list *list, struct canvas *canvas, struct rect area, const struct list_row *rows, int count);

// Writes under the list what the chosen row means, or else what is wrong.
void list_explain(struct canvas *canvas, const char *meaning, const char *problem);

enum list_action list_input(struct list *list, struct input input);

// Fills in a row, and returns it.
struct list_row *list_set(struct list_row *row, const char *label, const char *value);
