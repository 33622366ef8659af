// Lays a whole tree out afresh.
#pragma once

#include "layout/winding.h"

struct relayout_terms {
    struct layout_size size;
    uint8_t set;
    int attempts; // the search is bounded, so it may miss a very tight fit
    bool radial;  // arms keep heading away from the centre
};

// An attempt with many bones costs more, and so does a round that needs one, so it gets fewer.
enum { RELAYOUT_FEW_ATTEMPTS = 8 };
static inline int relayout_usual_attempts(const struct tree *tree)
{
    return tree->count <= bones_in_set(6) ? 3 * RELAYOUT_FEW_ATTEMPTS : RELAYOUT_FEW_ATTEMPTS;
}

// Places winding->tree at winding->scale, so that `headroom` more bones would fit on every end and the layout lasts.
bool relayout(struct winding *winding, struct relayout_terms terms, int headroom);

// Places all of `tree` at the largest scale that has the headroom, or else at the smallest with whatever room there is.
// The scale only ever gets smaller.
bool relayout_whole(struct winding *winding, const struct tree *tree, struct relayout_terms terms, int headroom);
