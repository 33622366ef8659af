// The line that tells how far a run has come.
#pragma once

#include "arena/tally.h"

// `played` deals have taken `elapsed_ms`; a resumed run's tally holds more. The line fits in `cols` columns.
void progress_line(struct buffer *line, const struct series_terms *terms, const struct tally *tally, int64_t played,
                   int64_t elapsed_ms, int cols);
