// The whole game as lines of text and typed moves, for screen readers, dumb terminals and pipes.
#pragma once

#include "plain/telling.h"
#include "plain/typing.h"

// Plays on standard input and output until the match or the input ends; the caller then closes the link. It reads
// descriptor 0 a byte at a time, so the caller may read lines before and after. False if the table closed.
bool plain_run(struct link *link, const struct settings *settings, struct error *error);

// The same after a waiting room, which may have read a line and told some things already.
bool plain_go_on(struct link *link, const struct settings *settings, struct typing *typing, const struct telling *told,
                 struct error *error);
