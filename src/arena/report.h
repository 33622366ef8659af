// A run's result, for people and for scripts. Unless the run was timed, equal runs give equal text.
#pragma once

#include "arena/estimates.h"
#include "arena/results.h"

#include <stdio.h>

void report_print_text(FILE *stream, const struct results *results);
void report_print_json(FILE *stream, const struct results *results);

// "All Fives, 2 players", and any rules that differ from the preset's.
void report_describe_game(struct buffer *text, const struct series_terms *terms);

// A cell of the column of Elo. The anchor's is a bare 0.
void report_add_elo(struct buffer *text, struct estimate elo, bool is_anchor);
