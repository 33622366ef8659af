// What the command line of `bones match` asks to be played.
#pragma once

#include "arena/deal_file.h"
#include "cli/options/game_options.h"

// `file` is what --deal-file holds, or NULL.
bool match_read_terms(const struct arguments *arguments, const struct config *config, const struct deal_file *file,
                      struct series_terms *terms, struct error *error);
