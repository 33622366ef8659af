// What the lobby's screens share. Private to them.
#pragma once

#include "net/client/listing.h"
#include "tui/screens/lobby/lobby.h"
#include "tui/widgets/widgets.h"

static inline struct style lobby_style(enum ink foreground, enum ink background)
{
    return (struct style){foreground, background, foreground == INK_ACCENT ? EMPHASIS_BOLD : EMPHASIS_NONE};
}

// Wraps text into the rows that end just above `bottom`, as a sentence, and returns the first row that it took.
int lobby_draw_above(struct canvas *canvas, int bottom, int most_rows, enum ink ink, const char *text);

// The lobby's list: the tables, and after them the things to do.
enum lobby_action { ACTION_OPEN, ACTION_ALONE, ACTION_COUNT };

struct lobby_view {
    const struct listing *listing;
    const char *name;
    int actions; // how many are offered
    int chosen, top;
    const char *notice; // or empty
    bool confirming;    // the closing of the chosen table
};

void lobby_draw(struct lobby_view *view, struct canvas *canvas);

// The chosen table, or NULL if an action is chosen.
const struct table_status *lobby_chosen_table(const struct lobby_view *view);

// Asks for the name, timer and aids of a table whose game is chosen. `refusal` says why the last try failed, or is
// empty. False if the person goes back.
bool lobby_ask_terms(struct terminal *terminal, struct table_terms *terms, const char *refusal);
