// What plain mode says about a match. Private to plain mode.
#pragma once

#include "profile/settings.h"
#include "table/link.h"
#include "text/naming.h"

// How much has been said. Start zeroed.
struct telling {
    uint32_t epoch, notices, chats;
    size_t rounds, turns;
    bool outcome;
    uint8_t away;
    struct error trouble;
};

// Adds a line for everything that happened since the last call. Until the scene is ready, `cast` may be NULL.
void telling_catch_up(struct telling *telling, const struct scene *scene, const struct naming *naming,
                      struct buffer *text);

// The open ends, the others' bone counts, the scores and the hand.
void telling_position(const struct scene *scene, const struct naming *naming, struct buffer *text);

// The legal moves, numbered, with what each scores.
void telling_moves(const struct position *position, const struct move_list *legal, const struct naming *naming,
                   const struct settings *settings, struct buffer *text);
