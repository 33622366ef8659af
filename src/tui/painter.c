#include "tui/painter.h"

#include "base/memory.h"
#include "tui/ascii.h"

#include <stdlib.h>

enum {
    SHORTEST_ERASE = 10, // blanks that are cheaper to erase and jump over than to write
    LONGEST_RETYPE = 3,  // unchanged cells that are cheaper to write again than to jump over
};

static const struct painted blank = {' ', 0, {-1, -1, false, false, false}};

void painter_forget(struct painter *painter)
{
    free(painter->shown);
    free(painter->wanted);
    painter->shown = painter->wanted = NULL;
}

static bool painter_same_pen(struct pen one, struct pen other)
{
    return one.foreground == other.foreground && one.background == other.background && one.bold == other.bold &&
           one.underline == other.underline && one.reverse == other.reverse;
}

static bool painter_same(struct painted one, struct painted other)
{
    return one.glyph == other.glyph && one.mark == other.mark && painter_same_pen(one.pen, other.pen);
}

// Such a cell looks the same in any foreground.
static bool painter_is_bare(struct painted cell)
{
    return cell.glyph == ' ' && cell.mark == 0 && !cell.pen.underline && !cell.pen.reverse;
}

static int16_t painter_index(int16_t colour)
{
    return (int16_t)(colour < 0 ? -1 : colour);
}

static struct painted painter_resolve(const struct abilities *abilities, enum theme theme, bool unicode,
                                      struct cell cell)
{
    struct look look = theme_look(theme, abilities->depth, cell.style);
    if (cell.glyph == U'█')
        look.background = look.foreground;
    if (look.foreground == look.background && cell.glyph != 0 && text_character_width(cell.glyph) == 1)
        cell = (struct cell){' ', 0, cell.style};
    if (!unicode)
        cell = (struct cell){cell.glyph ? (uint32_t)ascii_look_alike(cell.glyph) : ' ', 0, cell.style};

    struct pen pen = {.bold = (look.emphasis & EMPHASIS_BOLD) && cell.glyph != ' '};
    pen.underline =
        (look.emphasis & EMPHASIS_UNDERLINE) && (abilities->underlines_in_colour || abilities->depth == DEPTH_NONE);
    if (cell.glyph == ' ' && cell.mark == 0 && !pen.underline)
        look.foreground = look.background == COLOUR_OWN_TEXT ? COLOUR_OWN_BACKGROUND : COLOUR_OWN_TEXT;
    pen.reverse = look.background == COLOUR_OWN_TEXT || look.foreground == COLOUR_OWN_BACKGROUND;
    pen.foreground = painter_index((int16_t)(pen.reverse ? look.background : look.foreground));
    pen.background = painter_index((int16_t)(pen.reverse ? look.foreground : look.background));
    return (struct painted){cell.glyph, cell.mark, pen};
}

// `base` is 30 for the foreground and 40 for the background.
static void painter_add_colour(struct buffer *out, int base, int colour)
{
    if (colour < 0)
        buffer_printf(out, "%d;", base + 9);
    else if (colour < 8)
        buffer_printf(out, "%d;", base + colour);
    else if (colour < 16)
        buffer_printf(out, "%d;", base + 60 + colour - 8);
    else
        buffer_printf(out, "%d;5;%d;", base + 8, colour);
}

static void painter_add_switch(struct buffer *out, bool from, bool to, const char *on, const char *off)
{
    if (from != to)
        buffer_add(out, to ? on : off);
}

static void painter_set_pen(struct painter *painter, struct pen to, struct buffer *out)
{
    struct pen from = painter->pen;
    if (painter_same_pen(from, to))
        return;
    buffer_add(out, "\033[");
    // A VT100 can only switch everything off at once.
    bool drops = from.bold > to.bold || from.underline > to.underline || from.reverse > to.reverse;
    if (drops && to.foreground < 0 && to.background < 0) {
        buffer_add(out, "0;");
        from = blank.pen;
    }
    painter_add_switch(out, from.bold, to.bold, "1;", "22;");
    painter_add_switch(out, from.underline, to.underline, "4;", "24;");
    painter_add_switch(out, from.reverse, to.reverse, "7;", "27;");
    if (from.foreground != to.foreground)
        painter_add_colour(out, 30, to.foreground);
    if (from.background != to.background)
        painter_add_colour(out, 40, to.background);
    out->bytes[out->length - 1] = 'm';
    painter->pen = to;
}

static struct pen painter_pen_for(const struct painter *painter, struct painted cell)
{
    if (painter_is_bare(cell)) {
        cell.pen.foreground = painter->pen.foreground;
        cell.pen.bold = painter->pen.bold;
    }
    return cell.pen;
}

static bool painter_retype(const struct painter *painter, int col, struct buffer *out)
{
    char text[LONGEST_RETYPE];
    int count = col - painter->col;
    if (count > LONGEST_RETYPE)
        return false;
    for (int i = 0; i < count; i++) {
        struct painted cell = painter->wanted[painter->col + i];
        if (cell.glyph == 0 || cell.glyph >= 0x80 || cell.mark != 0 ||
            !painter_same_pen(painter_pen_for(painter, cell), painter->pen))
            return false;
        text[i] = (char)cell.glyph;
    }
    buffer_add_bytes(out, text, (size_t)count);
    return true;
}

static void painter_move(struct painter *painter, int col, int row, struct buffer *out)
{
    if (painter->col < 0 || row != painter->row || col < painter->col)
        buffer_printf(out, "\033[%d;%dH", row + 1, col + 1);
    else if (col > painter->col && !painter_retype(painter, col, out))
        buffer_printf(out, "\033[%dC", col - painter->col);
    painter->col = col;
    painter->row = row;
}

// Erases a run of blanks at the cursor if that is cheaper than writing it, and returns its length, or 0.
static int painter_erase(const struct painter *painter, struct buffer *out)
{
    const struct painted *first = &painter->wanted[painter->col];
    if (!painter_is_bare(*first) || (first->pen.background >= 0 && !painter->abilities->erases_in_colour))
        return 0;
    const struct painted *shown = &painter->shown[painter->row * painter->cols + painter->col];
    int run = 0, changed = 0;
    for (; painter->col + run < painter->cols && painter_same(first[run], *first); run++)
        if (!painter_same(shown[run], *first))
            changed = run + 1;
    if (painter->col + run == painter->cols && changed > LONGEST_RETYPE)
        buffer_add(out, "\033[K");
    else if (changed >= SHORTEST_ERASE && painter->abilities->erases_runs)
        buffer_printf(out, "\033[%dX", run);
    else
        return 0;
    return run;
}

// Writes the cell at the cursor, and returns its width.
static int painter_write(struct painter *painter, struct buffer *out)
{
    const struct painted *cell = &painter->wanted[painter->col];
    int width = painter->col + 1 < painter->cols && cell[1].glyph == 0 ? 2 : 1;
    bool last = painter->col + width == painter->cols;
    if (last && painter->row == painter->rows - 1 && painter->abilities->last_cell_scrolls)
        return width;
    char bytes[4];
    buffer_add_bytes(out, bytes, text_encode(cell->glyph ? cell->glyph : ' ', bytes));
    if (cell->mark != 0)
        buffer_add_bytes(out, bytes, text_encode(cell->mark, bytes));
    // Terminals disagree on the width of rarer characters, so what follows one is placed afresh.
    painter->col = last || width == 2 || cell->mark != 0 || cell->glyph > U'⣿' ? -1 : painter->col + 1;
    return width;
}

static void painter_row(struct painter *painter, int row, struct buffer *out)
{
    struct painted *shown = &painter->shown[(size_t)row * (size_t)painter->cols];
    for (int col = 0; col < painter->cols;) {
        if (painter_same(shown[col], painter->wanted[col])) {
            col++;
            continue;
        }
        painter_move(painter, col, row, out);
        painter_set_pen(painter, painter_pen_for(painter, painter->wanted[col]), out);
        int done = painter_erase(painter, out);
        if (done == 0)
            done = painter_write(painter, out);
        for (; done > 0; done--, col++)
            shown[col] = painter->wanted[col];
    }
}

static void painter_clear(struct painter *painter, int cols, int rows, struct buffer *out)
{
    painter_forget(painter);
    size_t count = (size_t)cols * (size_t)rows;
    *painter = (struct painter){.abilities = painter->abilities, .cols = cols, .rows = rows, .pen = blank.pen};
    painter->shown = memory_allocate(count, sizeof *painter->shown);
    painter->wanted = memory_allocate((size_t)cols, sizeof *painter->wanted);
    for (size_t i = 0; i < count; i++)
        painter->shown[i] = blank;
    buffer_add(out, "\033[m\033[H\033[J");
}

void painter_paint(struct painter *painter, const struct canvas *canvas, enum theme theme, struct buffer *out)
{
    size_t before = out->length;
    if (painter->shown == NULL || painter->cols != canvas->cols || painter->rows != canvas->rows)
        painter_clear(painter, canvas->cols, canvas->rows, out);
    const struct cell *cell = canvas->cells;
    for (int row = 0; row < canvas->rows; row++) {
        for (int col = 0; col < canvas->cols; col++)
            painter->wanted[col] = painter_resolve(painter->abilities, theme, canvas->unicode, *cell++);
        painter_row(painter, row, out);
    }
    if (out->length > before && !painter->abilities->hides_cursor)
        painter_move(painter, painter->cols - 1, painter->rows - 1, out);
}
