// What `bones hint` and `bones review` share.
#pragma once

#include "ai/coach/coach.h"
#include "cli/command.h"

#include <jansson.h>

// The player that --player names, or else `usual`.
bool coaching_player(const struct arguments *arguments, const char *usual, struct player *player, struct error *error);

json_t *coaching_move_json(const struct rules *rules, const struct advised_move *advised);

// Prints the object on a line of its own, and releases it.
void coaching_print_json(json_t *object);
