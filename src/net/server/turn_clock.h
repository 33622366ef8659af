// Runs the clock of the turn on show. A computer queues for a thread, and a person is only ever timed.
#pragma once

#include "net/server/shared_table.h"

// It also sets the table's `wind_clock`.
struct turn_clock *turn_clock_new(struct shared_table *shared);
void turn_clock_free(struct turn_clock *clock);
