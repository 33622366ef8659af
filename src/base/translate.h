// All that a player reads passes through gettext, a whole sentence or label at a time. doc/architecture.md has the
// rules for writing one.
#pragma once

#include <libintl.h>

#define _(text) dgettext(PACKAGE, text)

// For a sentence that holds a count. Both forms take the same arguments.
#define PLURAL(one, many, count) dngettext(PACKAGE, one, many, (unsigned long)(count))

// Marks text in a table of constants. Pass it through _() where it is shown.
#define N_(text) text
