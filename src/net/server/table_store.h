// Keeps a table's file in step with the table, one write at a time. Changes made during a write go in the next.
#pragma once

#include "net/server/shared_table.h"

struct table_store *table_store_new(struct shared_table *shared);
// With `remove`, the file is deleted once any write has ended.
void table_store_free(struct table_store *store, bool remove);
// Saves whatever has changed in the table, and then tells of it.
void table_store_save(struct table_store *store);
