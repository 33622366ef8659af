// The saved matches: go on with one, replay one, or throw one away.
#pragma once

#include "table/local/local.h"
#include "tui/term/terminal.h"

void saves_screen_run(struct terminal *terminal, const struct local_profile *setup);

// Plays at a table that was just opened, and closes it. If there is none, `problem` is left to say why.
void saves_screen_play(struct terminal *terminal, const struct local_profile *setup, struct link *link, bool guided,
                       struct error *problem);

struct save_summary {
    char title[64];     // "All Fives, round 3"
    struct error state; // who plays and the scores, or what is wrong with the file
    bool damaged;
};
void saves_screen_summarise(const char *path, struct save_summary *summary);
