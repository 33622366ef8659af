// The server's tables as a whole: loading, finding and opening them, within their limits.
#pragma once

#include "net/server/shared_table.h"

bool tables_load(struct server *server, struct error *error);
struct shared_table *tables_find_id(const struct server *server, const struct id *id);
struct shared_table *tables_find_name(const struct server *server, const char *name);
// For a name that no table has, with the nearest that one does.
struct notice tables_refuse_name(const struct server *server, const char *name);
struct shared_table *tables_open(struct server *server, const struct id *id, const struct table_terms *terms,
                                 const struct person *opener, struct notice *refusal);
// Sends away every guest whose invitation is gone, and gives up their seats.
void tables_sweep_guests(struct server *server);
