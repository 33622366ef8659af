// Games and rules as people type them, and why what they typed will not do.
#pragma once

#include "base/error.h"
#include "rules/rules.h"

// Takes other common names too, in any letter case, and suggests the nearest for a typo.
bool game_find(const char *name, enum game *game, struct error *error);

// Changes one rule from its text, such as "draw" and "until".
bool rule_choice_set(struct rule_choice *choice, const char *name, const char *value, struct error *error);

// Fills in the preset's values, or refuses with the reason what cannot work together.
bool rules_resolve(const struct rule_choice *choice, struct rules *rules, struct error *error);

bool rules_check_start(const struct rules *rules, const int32_t *scores, struct error *error);
