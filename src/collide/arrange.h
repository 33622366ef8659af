// What hands do to the bodies on a table, besides holding one.
#pragma once

#include "collide/motion.h"

// Moves a body to the nearest place where it is on the table and `gap` clear of all that are not lifted, and stops
// it. If there is no such place it returns false, and leaves the body alone.
bool arrange_set_down(struct motion *motion, struct body *body, double gap);

// Moves a body above the open top and all other bodies, from where it falls in.
void arrange_drop_in(struct motion *motion, struct body *body);

// Two palms circle the table's halves in opposite directions, and sweep along what is under them. Call it before
// each step, with the number of steps shuffled so far.
void arrange_shuffle(struct motion *motion, int64_t steps);
