// What `bones hint` and `bones review` share.
#pragma once

#include "cli/command.h"
#include "text/coach_text.h"

#include <jansson.h>

// The player that --player names, or else `usual`.
bool coaching_player(const struct arguments *arguments, const char *usual, struct player *player, struct error *error);

// Both speak to the seat whose move it is. The first ends the line.
void coaching_print_reasons(const struct header *header, uint8_t seat, const struct advised_move *advised);
json_t *coaching_move_json(const struct header *header, uint8_t seat, const struct advised_move *advised);

// Prints the object on a line of its own, and releases it.
void coaching_print_json(json_t *object);
