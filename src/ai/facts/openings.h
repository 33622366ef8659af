// The ways to lay, or to finish, the chain of a first turn in Mexican Train.
#pragma once

#include "ai/facts/longest_train.h"

enum { MOST_OPENINGS = 24, MOST_OPENING_MOVES = 48 };

struct opening {
    struct bone_set laid;
    int worth; // by its bones and pips
    uint8_t count;
    struct move moves[MOST_OPENING_MOVES]; // with the stop, if one is due; a huge chain is left unfinished
};

struct openings {
    uint8_t count;
    struct opening items[MOST_OPENINGS]; // longest first
};

// Finds up to `most` that lay different bones, in so many `steps` of search. `first` is the legal move that they
// must begin with, or NULL. The seat to play must have a play, or have made one.
void openings_find(const struct position *position, struct bone_set hand, const struct move *first, uint8_t most,
                   int32_t steps, struct openings *openings);
