#include "base/chart.h"

#include "base/user_text.h"

#include <math.h>
#include <sys/param.h>

static void chart_write_row(const struct chart *chart, int row, size_t columns, struct buffer *text)
{
    long parts = 0;
    while (chart->glyphs[parts] != NULL)
        parts++;
    buffer_printf(text, "%4d%s |", chart->least + (row + 1) * chart->step, chart->unit);
    int blanks = 0;
    for (size_t column = 0; column < columns; column++) {
        float value = chart->values[((column + 1) * chart->count - 1) / columns];
        long filled = lroundf((value - (float)chart->least) / (float)chart->step * (float)parts) - parts * row;
        if (filled > 0)
            buffer_printf(text, "%*s%s", blanks, "", chart->glyphs[MIN(filled, parts) - 1]);
        blanks = filled > 0 ? 0 : blanks + 1;
    }
    buffer_add(text, "\n");
}

void chart_write(const struct chart *chart, struct buffer *text)
{
    size_t most = chart->most_columns, columns = chart->count > most ? most : most / chart->count * chart->count;
    for (int row = chart->rows - 1; row >= 0; row--)
        chart_write_row(chart, row, columns, text);
    buffer_printf(text, "%6s+", "");
    for (size_t column = 0; column < columns; column++)
        buffer_add(text, "-");
    int gap = (int)columns - text_width(chart->first) - text_width(chart->last);
    buffer_printf(text, "\n%7s%s%*s%s\n", "", chart->first, MAX(gap, 1), "", chart->last);
}
