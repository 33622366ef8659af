// How a winding lies on the table as a whole.
#pragma once

#include "layout/winding.h"

// How far the middle of the bones is from the middle of the table, as a share of its width or of its height.
double balance_offset(const struct winding *winding);

// Slides every bone towards the middle of the table, as far as `room`, which holds them all, stays on it. False if that
// leaves an end no place for its name, and then the winding is of no more use.
bool balance_centre(struct winding *winding, struct bounds room);

// What all that takes up room lies within.
struct bounds balance_bounds(const struct occupancy *occupancy);

// Whether a hub's four arms all end up to the same side, or all heading to the same side, of the way that they set out.
bool balance_is_pinwheel(const struct winding *winding);
