// Games and rules as people type them, and why what they typed will not do.
#pragma once

#include "base/error.h"
#include "rules/rules.h"
#include "text/phrase.h"

// Takes other common names too, in any letter case, and suggests the nearest for a typo.
bool game_find(const char *name, enum game *game, struct error *error);

// Changes one rule from its text, such as "draw" and "until".
bool rule_choice_set(struct rule_choice *choice, const char *name, const char *value, struct error *error);

// Fills in the preset's values, or refuses with the reason what cannot work together.
bool rules_resolve(const struct rule_choice *choice, struct rules *rules, struct error *error);

bool rules_check_start(const struct rules *rules, const int32_t *scores, struct error *error);

// Whether a rule has too many values to list. If not, the list: "one, until" or "one or until".
bool rule_is_any_number(enum rule rule);
struct phrase rule_list_values(enum game game, enum rule rule, bool with_or);

// A name for the game that is not `taken`, or else its usual one.
const char *game_other_name(enum game game, const char *taken);
