// Plays seeded rounds, and audits the drawn table after every play.
#pragma once

#include "base/buffer.h"
#include "rules/rules.h"

// The round numbered `seed` of an endless series that covers every game, set and size. On a broken guarantee it returns
// false, and `report` says which and shows the table.
bool sweep_round(uint64_t seed, struct buffer *report);
