// The state of the lobby's screen. Private to this folder.
#pragma once

#include "base/memory.h"
#include "net/client/remote.h"
#include "table/local/local.h"
#include "text/lessons/lesson.h"
#include "tui/screens/lobby/lobby.h"
#include "tui/screens/lobby/lobby_draw.h"
#include "tui/widgets/typing.h"

struct lobby {
    struct screen screen;
    const struct identity *identity;
    const struct home *home;
    struct settings *settings;
    lobby_alone_maker *alone;
    struct error *dismissal;

    bool inside; // the listing is open
    struct listing listing;
    struct lobby_view view;
    struct typing typing;
    struct error notice;
    struct table_terms terms;    // of a table that is being opened
    char first_table[NAME_SIZE]; // to go to at once; or empty
    struct remote *remote;       // while this person is at a table

    // The list changes under the cursor, which stays on what it was moved to.
    bool moved;
    struct id chosen_table;
    int chosen_action;

    // For a choice box.
    char asked_table[NAME_SIZE];
    const struct lesson *lesson; // that a new guest is offered
    int answer;
    bool welcome_due;
    struct local_profile profile; // for the lesson
};

static inline struct lobby *lobby_of(struct screen *screen)
{
    return CONTAINER_OF(screen, struct lobby, screen);
}

// lobby.c. Others see who is in the lobby, so it is left for as long as this person is elsewhere.
void lobby_step_out(struct screen *screen);
void lobby_join(struct lobby *lobby, const char *table, bool watching, uint8_t seat);

// lobby_questions.c
void lobby_open_welcome(struct lobby *lobby);
void lobby_ask_for_seat(struct lobby *lobby, const struct table_status *table);
void lobby_ask_to_close(struct lobby *lobby, const struct table_status *table);
