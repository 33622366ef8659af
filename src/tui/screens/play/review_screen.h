// The review of a round, on screen.
#pragma once

#include "text/coach_text.h"
#include "tui/term/input.h"

// A whole screen that grades one seat's choices in a round. It thinks on a thread of its own.
struct review_panel;

enum review_action {
    REVIEW_STAY,
    REVIEW_CLOSE,
    REVIEW_JUMP, // to the position after the round's first `*turn` turns, where the chosen move comes next
};

// It keeps a copy of the round.
struct review_panel *review_panel_open(const struct round_record *round, uint8_t seat, const struct naming *naming,
                                       struct error *error);
void review_panel_close(struct review_panel *panel);

// When the descriptor is readable or the timeout has passed, draw again. Both are -1 once the thinking is done.
int review_panel_fd(const struct review_panel *panel);
int review_panel_timeout(const struct review_panel *panel);

void review_panel_draw(struct review_panel *panel, struct canvas *canvas);
enum review_action review_panel_input(struct review_panel *panel, struct input input, size_t *turn);
