// A run's result, for people and for scripts. It holds no timing, so equal runs give equal text.
#pragma once

#include "arena/tally.h"

#include <stdio.h>

void report_print(FILE *stream, const struct series_terms *terms, const struct tally *tally, bool json);
