// The rules in plain words, as ASCII. A line that starts with "# " is a heading, and a tab starts a second column.
#pragma once

#include "base/buffer.h"
#include "rules/rules.h"

// All that a newcomer needs in order to play by these rules.
void explain_rules(const struct rules *rules, struct buffer *text);

// What one value of a rule means, in a sentence or two.
void explain_rule(enum rule rule, int32_t value, struct buffer *text);

// A game in one line.
const char *explain_game(enum game game);
