// Twins are moves that differ only in which of two like ends they use. A search need try only one of them.
#pragma once

#include "rules/position.h"

// Keeps one of each set of twins.
void twins_drop(const struct position *position, struct move_list *list);

// Where a move, or the one that stands for it, is in such a list; or -1.
int twins_find(const struct position *position, const struct move_list *list, struct move move);
