// Lays a whole tree out afresh.
#pragma once

#include "layout/spread.h"

// Places spread->tree at spread->scale so that `headroom` more bones would fit on every end. The search gives up after
// so many attempts, so it may miss a very tight fit. `spreads` is for Chickenfoot.
bool relayout(struct spread *spread, struct layout_size size, int headroom, int attempts, bool spreads);
