// Single requests to the server, which wait for their answer.
#pragma once

#include "net/client/channel.h"

// The finished rounds at a table, as a record.
bool server_call_record(const struct identity *identity, const char *table, struct buffer *record, struct error *error);

bool server_call_close_table(const struct identity *identity, const char *table, struct error *error);

// These two start no server, and succeed if there is none.
// Returns once the server has gone. Its clients stop trying.
bool server_call_stop(const struct identity *identity, struct error *error);
// Has the server send away the guests whose invitations are gone.
bool server_call_sweep(const struct identity *identity, struct error *error);
