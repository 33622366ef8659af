#include "tui/draw/plot.h"

#include <string.h>

enum { BRAILLE = 0x2800, BRAILLE_DOTS = 0xff };

struct plot plot_fit(struct canvas *canvas, struct rect area, struct vector table)
{
    struct vector size = {area.width, 2.0 * area.height};
    double scale = lesser(size.x / table.x, size.y / table.y);
    struct vector spare = vector_along(size, table, -scale);
    return (struct plot){canvas, vector_along((struct vector){area.col, 2.0 * area.row}, spare, 0.5), scale};
}

struct vector plot_to_pixels(const struct plot *plot, struct vector point)
{
    return vector_along(plot->origin, point, plot->scale);
}

struct vector plot_from_pixels(const struct plot *plot, struct vector pixels)
{
    return vector_scale(vector_subtract(pixels, plot->origin), 1 / plot->scale);
}

struct vector plot_from_cell(const struct plot *plot, int col, int row)
{
    return plot_from_pixels(plot, (struct vector){col + 0.5, 2.0 * row + 1});
}

// The cell under a pixel, or NULL outside the clip.
static struct cell *plot_cell(const struct plot *plot, struct vector pixels)
{
    struct rect clip = plot->canvas->clip;
    double col = floor(pixels.x), row = floor(pixels.y / 2);
    if (col < clip.col || col >= clip.col + clip.width || row < clip.row || row >= clip.row + clip.height)
        return NULL;
    return &plot->canvas->cells[(int)row * plot->canvas->cols + (int)col];
}

static bool plot_is_braille(const struct cell *cell)
{
    return (cell->glyph | BRAILLE_DOTS) == (BRAILLE | BRAILLE_DOTS);
}

static enum ink plot_half_ink(const struct cell *cell, bool lower)
{
    bool filled = cell->glyph == U'█' || cell->glyph == (lower ? U'▄' : U'▀');
    return filled ? cell->style.foreground : cell->style.background;
}

void plot_half_block(const struct plot *plot, int col, int half_row, enum ink ink)
{
    struct cell *cell = plot_cell(plot, (struct vector){col, half_row});
    if (cell == NULL)
        return;
    bool lower = half_row % 2 == 1;
    enum ink top = lower ? plot_half_ink(cell, false) : ink, bottom = lower ? ink : plot_half_ink(cell, true);
    // The earlier ink is the background. So felt, which may be a terminal's own background, never has to be written in.
    if (top != bottom)
        *cell = top > bottom ? (struct cell){U'▀', 0, {top, bottom, EMPHASIS_NONE}}
                             : (struct cell){U'▄', 0, {bottom, top, EMPHASIS_NONE}};
    else if (ink < INK_TEXT)
        *cell = (struct cell){' ', 0, {INK_TEXT, ink, EMPHASIS_NONE}};
    else
        *cell = (struct cell){U'█', 0, {ink, cell->style.background, EMPHASIS_NONE}};
}

void plot_dot(const struct plot *plot, int dot_col, int dot_row, enum ink ink)
{
    static const uint8_t dots[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    struct cell *cell = plot_cell(plot, (struct vector){dot_col / 2.0, dot_row / 2.0});
    if (cell == NULL || (cell->glyph != ' ' && !plot_is_braille(cell)))
        return;
    cell->glyph = (cell->glyph == ' ' ? BRAILLE : cell->glyph) | dots[dot_row % 4][dot_col % 2];
    cell->style.foreground = ink;
}

static void plot_write(const struct plot *plot, struct vector pixels, uint32_t glyph, enum ink ink,
                       enum emphasis emphasis)
{
    struct cell *cell = plot_cell(plot, pixels);
    if (cell == NULL)
        return;
    enum ink under = plot_half_ink(cell, (int)pixels.y % 2 == 1);
    *cell = (struct cell){glyph, 0, {ink, under < INK_TEXT ? under : cell->style.background, emphasis}};
}

void plot_glyph(const struct plot *plot, struct vector point, uint32_t glyph, enum ink ink)
{
    plot_write(plot, plot_to_pixels(plot, point), glyph, ink, EMPHASIS_NONE);
}

void plot_text(const struct plot *plot, struct vector point, const char *text, enum ink ink)
{
    struct vector pixels = plot_to_pixels(plot, point);
    pixels.x -= (double)(strlen(text) - 1) / 2;
    for (; *text; text++) {
        plot_write(plot, pixels, (uint8_t)*text, ink, EMPHASIS_BOLD);
        pixels.x++;
    }
}

// `height` is how far down its cell a level line passes, from 0 to 1.
static uint32_t plot_stroke(struct vector run, double height)
{
    if (fabs(run.y) > 3.5 * fabs(run.x))
        return '|';
    if (fabs(run.y) > 1.1 * fabs(run.x))
        return run.x * run.y > 0 ? '\\' : '/';
    if (fabs(run.y) < 0.1 * fabs(run.x))
        return height > 0.75 ? '_' : '-';
    return (uint8_t) "'-._"[(int)(height * 3.4)];
}

// One character to a column, or to a row if the line is steep.
static void plot_characters(const struct plot *plot, struct vector start, struct vector run, enum ink ink)
{
    bool steep = fabs(run.y) > 1.1 * fabs(run.x);
    double from = steep ? start.y / 2 : start.x, length = steep ? run.y / 2 : run.x;
    int last = (int)floor(greater(from, from + length) - 0.25);
    for (int line = (int)floor(lesser(from, from + length) + 0.25); line <= last && length != 0; line++) {
        struct vector pixels = vector_along(start, run, clamped((line + 0.5 - from) / length, 0, 1));
        plot_write(plot, pixels, plot_stroke(run, pixels.y / 2 - floor(pixels.y / 2)), ink, EMPHASIS_NONE);
    }
}

// A dot every `spacing` pixels.
static void plot_dots(const struct plot *plot, struct vector from, struct vector to, double spacing, enum ink ink)
{
    struct vector start = plot_to_pixels(plot, from), run = vector_subtract(plot_to_pixels(plot, to), start);
    int steps = 1 + (int)(greater(fabs(run.x), fabs(run.y)) / spacing);
    for (int step = 0; step <= steps; step++) {
        struct vector pixels = vector_along(start, run, (double)step / steps);
        const struct cell *cell = plot_cell(plot, pixels);
        if (plot->canvas->unicode)
            plot_dot(plot, (int)floor(2 * pixels.x), (int)floor(2 * pixels.y), ink);
        else if (cell != NULL && cell->glyph == ' ')
            plot_write(plot, pixels, '.', ink, EMPHASIS_NONE);
    }
}

void plot_line(const struct plot *plot, struct vector from, struct vector to, enum ink ink)
{
    if (plot->canvas->unicode)
        plot_guide(plot, from, to, ink);
    else
        plot_characters(plot, plot_to_pixels(plot, from), vector_scale(vector_subtract(to, from), plot->scale), ink);
}

void plot_guide(const struct plot *plot, struct vector from, struct vector to, enum ink ink)
{
    plot_dots(plot, from, to, 0.5, ink);
}

void plot_dotted(const struct plot *plot, struct vector from, struct vector to, enum ink ink)
{
    plot_dots(plot, from, to, 1.5, ink);
}
