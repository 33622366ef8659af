// The games and one person's house rules, as a list.
#pragma once

#include "profile/config.h"
#include "tui/widgets/screen.h"

// The presets come first.
int games_count(const struct config *config);
struct rule_choice games_choice(const struct config *config, int index);
const char *games_title(const struct config *config, int index);

// A list to choose from, which starts at `index`. `chosen` is given the list, and ends it if it likes. The config must
// outlive it.
typedef void games_listener(struct screen *games, int index);
void games_open(struct screen *parent, const struct config *config, const char *title, int index,
                games_listener *chosen);

void games_show_rules(struct screen *parent, const struct rule_choice *choice);
