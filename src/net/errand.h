// Single requests to the server, which wait for their answer.
#pragma once

#include "net/channel.h"

// The finished rounds at a table, as a record.
bool errand_record(const struct caller *caller, const char *table, struct buffer *record, struct error *error);

bool errand_close_table(const struct caller *caller, const char *table, struct error *error);

// These two start no server, and succeed if there is none.
// Returns once the server has gone. Its clients stop trying.
bool errand_stop(const struct caller *caller, struct error *error);
// Has the server send away the guests whose invitations are gone.
bool errand_sweep(const struct caller *caller, struct error *error);
