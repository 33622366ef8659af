// What the commands that seat a player share: the home, the settings, and the choice of screen or plain text.
#pragma once

#include "cli/game_options.h"
#include "table/local/local.h"

// clang-format off
#define SITTING_OPTIONS \
    {"speed", "SPEED", "the computers' pace: slow, normal, fast or instant"}, \
    {"plain", NULL, "lines of text and typed moves, instead of the screen"}
// clang-format on

struct sitting {
    struct home home;
    struct config config;
    struct local_profile setup;
    bool plain;
};

// On anything but STATUS_DONE it has said why, and there is nothing to end.
enum status sitting_begin(struct sitting *sitting, const struct arguments *arguments);
void sitting_end(struct sitting *sitting);

// Plays through the link and closes it. If it is NULL, reports `error` instead.
enum status sitting_play(const struct sitting *sitting, struct link *link, struct error *error);
