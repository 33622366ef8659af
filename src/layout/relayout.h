// Lays a whole tree out afresh.
#pragma once

#include "layout/winding.h"

// Places winding->tree at winding->scale so that `headroom` more bones would fit on every end. The search gives up
// after so many attempts, so it may miss a very tight fit. `radial` is for Chickenfoot.
bool relayout(struct winding *winding, struct layout_size size, int headroom, int attempts, bool radial);
