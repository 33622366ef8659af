// One person at a table in plain mode. Private to it.
#pragma once

#include "base/window_title.h"
#include "plain/line_input.h"
#include "plain/plain.h"
#include "table/game_model.h"

struct plain {
    struct game_model game;
    struct line_input input;
    struct buffer out;
    enum plain_flags flags;
    struct window_title title;
    bool confirming; // the request below
    enum request_kind unconfirmed;
    bool at_keyboard; // input comes from a person, and not from a script
    bool leaving;
    bool described, prompted; // for the position on show
};

void plain_open(struct plain *plain, struct link *link, const struct settings *settings, enum plain_flags flags);
// Returns false, with the reason, if the table closed.
bool plain_close(struct plain *plain, struct error *error);

// Tells what is new, prints all that was told, and waits for the link or a byte of input.
void plain_follow(struct plain *plain);
void plain_flush(struct plain *plain);
void plain_wait(struct plain *plain, bool listening);

// Whether the prompt offers a move. A lesson always does.
static inline bool plain_suggests(const struct plain *plain)
{
    return settings_have_aids(plain->game.settings) || (plain->flags & PLAIN_GUIDED) != 0;
}
// Until the match ends or the person leaves.
void plain_play(struct plain *plain);
