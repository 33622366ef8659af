// Where the laid bones of a round lie in a table of so many cells. The picture follows from the round's history and
// the size alone; a `struct layout` only saves working through the same plays again.
#pragma once

#include "layout/parts/tree.h"
#include "rules/view.h"

struct layout;
struct layout *layout_new(void);
void layout_free(struct layout *layout);

// The picture lasts until the next call.
const struct picture *layout_picture(struct layout *layout, const struct history *history, struct layout_size size);

// The last picture with a legal play added and no other bone moved. False if the play would move some.
bool layout_preview(const struct layout *layout, struct move move, struct picture *picture);

// The ends that have a name: those that exist, and the one that Chickenfoot's next arm or toe will make.
uint8_t layout_named_ends(const struct position *position);

// Which bone was played on which in a round.
void layout_tree(const struct history *history, struct tree *tree);
