// The twelve games and one person's house rules, as a list.
#pragma once

#include "profile/config.h"
#include "tui/term/terminal.h"

// The presets come first.
int games_count(const struct config *config);
struct rule_choice games_choice(const struct config *config, int index);
const char *games_title(const struct config *config, int index);

// Lets the player choose, starting at `*index`. False if they back out.
bool games_pick(struct terminal *terminal, const struct config *config, const char *title, int *index);

void games_show_rules(struct terminal *terminal, const struct rule_choice *choice);
