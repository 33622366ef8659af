// Figures as upright bars, in lines of text.
#pragma once

#include "base/buffer.h"

struct chart {
    const float *values; // several that share a column show the last
    size_t count;
    size_t most_columns;
    int rows, least, step;     // the foot of the lowest row, and what each row is worth
    const char *unit;          // one character, after each row's figure
    const char *const *glyphs; // for a cell that is ever fuller, up to a NULL
    const char *first, *last;  // what the two ends are called
};

// Each line is up to 7 characters longer than `most_columns`.
void chart_write(const struct chart *chart, struct buffer *text);
