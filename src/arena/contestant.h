// Who an entrant is, from one run to another, and what a table calls it.
#pragma once

#include "arena/results.h"

#include <jansson.h>

// The texts belong to its run. Those that do not apply are empty.
struct contestant {
    const char *player;
    const char *ready; // a bot's name for itself
    const char *partner;
    const char *version; // of the program, for a built-in player that a release may change
};

struct contestant contestant_of(const struct results *results, uint8_t entrant);
void contestants_of(const struct results *results, struct contestant all[static MAX_ENTRANTS]);
bool contestant_equals(const struct contestant *one, const struct contestant *other);

// A bot's own name, or else the player; with whatever more tells it from the others.
struct phrase contestant_label(const struct contestant *all, size_t count, size_t index);

// The width of a column of labels, and a cell of it after a row's number. A label that is too long has a line of its
// own.
int contestant_width(const struct contestant *all, size_t count);
void contestant_add_cell(struct buffer *text, size_t number, const char *label, int width);

// A line for each bot whose label does not give its command.
void contestant_add_legend(struct buffer *text, const struct contestant *all, size_t count);

// An object with "name", and with "ready" and "partner" where they apply.
json_t *contestant_json(const struct contestant *contestant);
