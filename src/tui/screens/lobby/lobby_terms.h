// The last step of opening a table: its name, timer and aids.
#pragma once

#include "net/protocol/table_terms.h"
#include "tui/widgets/screen.h"

// `refusal` says why the last try failed, or is empty. It is accepted unless the person goes back.
struct screen *terms_screen_new(struct table_terms *terms, const struct error *refusal);
