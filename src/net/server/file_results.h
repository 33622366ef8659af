// A finished match, copied so that another thread can add it to each person's statistics and finished games.
#pragma once

#include "net/server/table_file.h"
#include "profile/home.h"

struct credit;

// `host` must outlive the credit.
struct credit *credit_new(const struct home *host, const struct id *table, const struct ledger *ledger);
void credit_free(struct credit *credit);

// Whether everybody has it. Giving it again, as after a crash, adds nothing twice.
bool credit_give(const struct credit *credit);
