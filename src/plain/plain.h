// The whole game as lines of text and typed moves, for screen readers, dumb terminals and pipes.
#pragma once

#include "net/client/remote.h"

enum plain_flags {
    PLAIN_GUIDED = 1, // each move is explained for someone who has never played
    PLAIN_TITLED = 2, // the terminal's window has a title
};

// Plays on standard input and output until the match or the input ends; the caller then closes the link. It reads
// descriptor 0 a byte at a time, so the caller may read lines before and after. False if the table closed, or
// the match is not saved.
bool plain_run(struct link *link, const struct settings *settings, enum plain_flags flags, struct error *error);

// The same at a shared table that has let this person in, from its waiting room on.
bool plain_sit(struct remote *remote, const struct settings *settings, enum plain_flags flags, struct error *error);
