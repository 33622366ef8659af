// What `bones hint` and `bones review` share.
#pragma once

#include "cli/options/command.h"
#include "text/coach_text.h"

#include <jansson.h>

// The player that --player names, or else `usual`.
bool coach_options_player(const struct arguments *arguments, const char *usual, struct player *player,
                          struct error *error);

// Its reason speaks to the seat whose move it is.
json_t *coach_options_move_json(const struct header *header, uint8_t seat, const struct advised_move *advised);

// Prints the object on a line of its own, and releases it.
void coach_options_print_json(json_t *object);
