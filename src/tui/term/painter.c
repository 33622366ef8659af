#include "tui/term/painter.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "base/user_text.h"

#include <curses.h>
#include <stdlib.h>

enum {
    LONGEST_GAP = 12,    // of blanks that borrow a neighbour's pen
    LONGEST_REWRITE = 5, // of unchanged cells that curses will not jump over
    GLYPH_BYTES = 3,
    PEN_BYTES = 22,
    JUMP_BYTES = 7,
};

// Colours are palette indexes, or -1 for the terminal's own.
struct pen {
    int foreground, background;
    attr_t attributes;
};

struct painted {
    uint32_t glyph, mark;
    struct pen pen;
};

struct painter {
    SCREEN *screen;
    enum depth depth;
    attr_t colourless; // attributes that curses will not send together with a colour
    int cols, rows;
    struct painted *shown, *wanted;
    cchar_t *characters;
    bool aside;
};

// Curses leaves a gap for a character that is newer than the C library. So this stands in for wcwidth, which it asks.
int painter_character_width(wchar_t character) __asm__("wcwidth");
int painter_character_width(wchar_t character)
{
    return character < ' ' && character != 0 ? -1 : text_character_width((uint32_t)character);
}

struct painter *painter_open(const struct abilities *abilities, FILE *out, struct error *error)
{
    SCREEN *screen = newterm(abilities->name, out, stdin);
    if (screen == NULL) {
        error_set(error, "curses cannot drive a terminal of type %s", abilities->name);
        return NULL;
    }
    abilities_spare_palette();
    struct painter *painter = memory_allocate(1, sizeof *painter);
    bool coloured = abilities->depth != DEPTH_NONE && start_color() == OK && use_default_colors() == OK;
    *painter = (struct painter){.screen = screen, .depth = coloured ? abilities->depth : DEPTH_NONE};
    if (coloured)
        painter->colourless =
            (abilities->colourless_reverse ? A_REVERSE : 0) | (abilities->colourless_underline ? A_UNDERLINE : 0);
    typeahead(-1); // or a waiting key would cut a frame short
    idcok(stdscr, FALSE);
    leaveok(stdscr, curs_set(0) != ERR);
    // Until it has once left the screen, curses flushes at every cursor move, which makes one frame dozens of packets.
    endwin();
    painter->aside = true;
    return painter;
}

static void painter_free_rows(struct painter *painter)
{
    free(painter->shown);
    free(painter->wanted);
    free(painter->characters);
}

void painter_step_aside(struct painter *painter)
{
    if (painter->aside)
        return;
    clear(); // for a terminal with no second screen to leave
    refresh();
    endwin();
    painter->aside = true;
}

void painter_close(struct painter *painter)
{
    painter_step_aside(painter);
    delscreen(painter->screen);
    painter_free_rows(painter);
    free(painter);
}

void painter_forget(struct painter *painter)
{
    if (!painter->aside)
        reset_prog_mode();
    painter->cols = painter->rows = 0;
}

static void painter_fit(struct painter *painter, int cols, int rows)
{
    if (painter->aside)
        refresh(); // which takes the screen back, at a size of its own choosing
    else if (cols == painter->cols && rows == painter->rows)
        return;
    painter_free_rows(painter);
    *painter = (struct painter){.screen = painter->screen,
                                .depth = painter->depth,
                                .colourless = painter->colourless,
                                .cols = cols,
                                .rows = rows};
    painter->shown = memory_allocate((size_t)cols * (size_t)rows, sizeof *painter->shown);
    painter->wanted = memory_allocate((size_t)cols * (size_t)rows, sizeof *painter->wanted);
    painter->characters = memory_allocate((size_t)cols + 1, sizeof *painter->characters);
    resize_term(rows, cols);
    clearok(curscr, TRUE);
}

static bool painter_same_pen(struct pen one, struct pen other)
{
    return one.foreground == other.foreground && one.background == other.background &&
           one.attributes == other.attributes;
}

static bool painter_shows_blanks(struct pen pen)
{
    return (pen.attributes & (A_UNDERLINE | A_REVERSE)) != 0;
}

// Such a cell looks the same in any foreground.
static bool painter_is_bare(struct painted cell)
{
    return cell.glyph == ' ' && cell.mark == 0 && !painter_shows_blanks(cell.pen);
}

static struct pen painter_pen(struct look look)
{
    bool reverse = look.background == COLOUR_OWN_TEXT || look.foreground == COLOUR_OWN_BACKGROUND;
    int foreground = reverse ? look.background : look.foreground;
    int background = reverse ? look.foreground : look.background;
    struct pen pen = {foreground < 0 ? -1 : foreground, background < 0 ? -1 : background, A_NORMAL};
    pen.attributes |= reverse ? A_REVERSE : A_NORMAL;
    pen.attributes |= look.emphasis & EMPHASIS_BOLD ? A_BOLD : A_NORMAL;
    pen.attributes |= look.emphasis & EMPHASIS_UNDERLINE ? A_UNDERLINE : A_NORMAL;
    return pen;
}

// A bone must not have an attribute in some of its cells and lose it in others. Reverse video is its face, so there the
// colour gives way. An underline goes everywhere: the Linux console would show it as a colour.
static void painter_spare_attributes(attr_t colourless, bool unicode, struct cell *cell, struct look *look)
{
    if (colourless & A_UNDERLINE)
        look->emphasis &= EMPHASIS_BOLD;
    if (!(colourless & A_REVERSE))
        return;
    // The rest of a cell, or nearly, that a block leaves.
    uint32_t rest = cell->glyph == U'▀' ? U'▄' : cell->glyph == U'▄' ? U'▀' : cell->glyph == U'▆' ? U'▔' : 0;
    if (unicode && rest != 0 && (look->background == COLOUR_OWN_TEXT || look->foreground == COLOUR_OWN_BACKGROUND)) {
        cell->glyph = rest;
        *look = (struct look){look->background, look->foreground, look->emphasis};
    } else if (look->background == COLOUR_OWN_TEXT && look->foreground >= 0) {
        look->foreground = COLOUR_OWN_BACKGROUND;
    } else if (look->foreground == COLOUR_OWN_BACKGROUND && look->background >= 0) {
        look->foreground = 0;
    }
}

static struct painted painter_resolve(const struct painter *painter, enum theme theme, bool unicode, struct cell cell)
{
    struct look look = theme_look(theme, painter->depth, cell.style);
    painter_spare_attributes(painter->colourless, unicode, &cell, &look);
    if (cell.glyph == U'█' && !unicode)
        look.background = look.foreground;
    if (look.foreground == look.background) {
        cell = (struct cell){' ', 0, cell.style};
        look.emphasis = EMPHASIS_NONE;
    }
    if (unicode && cell.glyph >= U'─' && cell.glyph <= U'◿') // lines and shapes gain nothing from bold
        look.emphasis &= EMPHASIS_UNDERLINE;
    if (!unicode)
        cell = (struct cell){cell.glyph ? (uint32_t)ascii_look_alike(cell.glyph) : ' ', 0, cell.style};
    if (cell.glyph == ' ' && cell.mark == 0 && !(look.emphasis & EMPHASIS_UNDERLINE)) {
        look.emphasis = EMPHASIS_NONE;
        if (look.background < 0)
            look.foreground = look.background == COLOUR_OWN_TEXT ? COLOUR_OWN_BACKGROUND : COLOUR_OWN_TEXT;
        else if (look.foreground < 0) // which could need reverse video
            look.foreground = 0;
    }
    return (struct painted){cell.glyph, cell.mark, painter_pen(look)};
}

static bool painter_can_lend(struct painted lender, struct painted blank)
{
    return lender.pen.background == blank.pen.background && !painter_shows_blanks(lender.pen);
}

// Curses sends both colours at every change of pen, so a short gap takes the pen of a cell beside it. Other blanks
// keep the pen that they were last shown in, which makes most of them no change at all.
static void painter_choose_blank_pens(struct painted *row, const struct painted *shown, int cols)
{
    for (int start = 0, end = 0; start < cols; start = end) {
        end = start + 1;
        if (!painter_is_bare(row[start]))
            continue;
        while (end < cols && painter_is_bare(row[end]) && row[end].pen.background == row[start].pen.background)
            end++;
        const struct painted *lender = NULL;
        if (start > 0 && painter_can_lend(row[start - 1], row[start]))
            lender = &row[start - 1];
        else if (end < cols && painter_can_lend(row[end], row[start]))
            lender = &row[end];
        for (int col = start; col < end; col++)
            if (lender != NULL && end - start <= LONGEST_GAP)
                row[col].pen = lender->pen;
            else if (shown[col].glyph != 0 && painter_can_lend(shown[col], row[col]))
                row[col].pen = shown[col].pen;
    }
}

static bool painter_same(struct painted one, struct painted other)
{
    return one.glyph == other.glyph && one.mark == other.mark && painter_same_pen(one.pen, other.pen);
}

static void painter_write_row(struct painter *painter, const struct painted *cells, int row)
{
    cchar_t *character = painter->characters;
    for (int col = 0; col < painter->cols; col++) {
        struct painted cell = cells[col];
        if (col > 0 && painter_same(cell, cells[col - 1])) {
            *character = character[-1];
            character++;
        } else if (cell.glyph != 0) {
            // alloc_pair reuses the oldest pair once the terminal has no more.
            bool own = cell.pen.foreground < 0 && cell.pen.background < 0;
            int pair = own ? 0 : alloc_pair(cell.pen.foreground, cell.pen.background);
            pair = pair < 0 ? 0 : pair;
            const wchar_t text[] = {(wchar_t)cell.glyph, (wchar_t)cell.mark, L'\0'};
            setcchar(character++, text, cell.pen.attributes, 0, &pair);
        }
    }
    mvadd_wchnstr(row, 0, painter->characters, (int)(character - painter->characters));
}

// Between two changes that are close together, curses writes the unchanged cells again, whatever their colours cost.
// So a change just across a bone from the last one is better left for a second refresh.
static bool painter_is_across_a_bone(const struct painted *cells, int last, int col)
{
    for (int between = last + 1; last >= 0 && col - last <= LONGEST_REWRITE + 1 && between < col; between++)
        if (cells[between].pen.background != cells[col].pen.background)
            return true;
    return false;
}

// Takes a row's changes as shown, and returns roughly the bytes that they need.
static size_t painter_take_changes(struct painted *shown, const struct painted *wanted, int cols, bool all)
{
    size_t bytes = 0;
    for (int col = 0, last = -1; col < cols; col++) {
        if (painter_same(wanted[col], shown[col]))
            continue;
        if (!all && painter_is_across_a_bone(wanted, last, col)) {
            while (col + 1 < cols && !painter_same(wanted[col + 1], shown[col + 1]))
                col++;
            continue;
        }
        bytes += wanted[col].glyph < 0x80 ? 1 : GLYPH_BYTES;
        bytes += last < 0 || last != col - 1 ? JUMP_BYTES : 0;
        bytes += last < 0 || !painter_same_pen(wanted[col].pen, shown[last].pen) ? PEN_BYTES : 0;
        shown[col] = wanted[col];
        last = col;
    }
    return bytes;
}

static size_t painter_refresh(struct painter *painter, bool all)
{
    size_t bytes = 0;
    for (int row = 0; row < painter->rows; row++) {
        size_t first = (size_t)row * (size_t)painter->cols;
        size_t row_bytes = painter_take_changes(painter->shown + first, painter->wanted + first, painter->cols, all);
        if (row_bytes > 0)
            painter_write_row(painter, painter->shown + first, row);
        bytes += row_bytes;
    }
    move(painter->rows - 1, painter->cols - 1); // out of the way, where the cursor cannot be hidden
    if (bytes > 0)
        refresh();
    return bytes;
}

size_t painter_paint(struct painter *painter, const struct canvas *canvas, enum theme theme)
{
    painter_fit(painter, canvas->cols, canvas->rows);
    size_t cols = (size_t)canvas->cols;
    for (size_t first = 0; first < cols * (size_t)canvas->rows; first += cols) {
        struct painted *row = painter->wanted + first;
        for (size_t col = 0; col < cols; col++)
            row[col] = painter_resolve(painter, theme, canvas->unicode, canvas->cells[first + col]);
        row[cols - 1].mark = 0; // some terminals would wrap it to the next row
        painter_choose_blank_pens(row, painter->shown + first, canvas->cols);
    }
    size_t bytes = painter_refresh(painter, false);
    return bytes + painter_refresh(painter, true);
}
