#include "base/memory.h"
#include "base/rng.h"
#include "support/suite.h"
#include "tui/term/painter.h"
#include "tui/widgets/text_page.h"
#include "tui/widgets/widgets.h"

#include <limits.h>
#include <math.h>
#include <unistd.h>
#include <vterm.h>

enum { COLS = 44, ROWS = 6 };
static const struct style plain = {INK_TEXT, INK_PANEL, EMPHASIS_NONE};

static void scribble(struct canvas *canvas, struct rng *rng)
{
    static const char *const words[] = {"a", "bone 6-6", "北南", "Zoe\u0308", "▀▄█", "●  ●", " "};
    for (int i = 0; i < 4; i++) {
        struct style style = {rng_below(rng, INK_COUNT), rng_below(rng, INK_TEXT), rng_below(rng, 4)};
        int col = (int)rng_below(rng, COLS + 4) - 4, row = (int)rng_below(rng, ROWS);
        if (i == 0)
            canvas_fill(canvas, (struct rect){col, row, (int)rng_below(rng, COLS), 2}, style.background);
        else
            canvas_text(canvas, col, row, style, words[rng_below(rng, COUNT_OF(words))]);
    }
}

// Gives the emulator all that curses has written since the last time.
static size_t deliver(FILE *sent, off_t *delivered, VTerm *vterm)
{
    char bytes[1 << 16];
    ssize_t length = pread(fileno(sent), bytes, sizeof bytes, *delivered);
    ck_assert_int_ge(length, 0);
    *delivered += length;
    return vterm_input_write(vterm, bytes, (size_t)length);
}

static int colour_seen(VTermColor colour, int own)
{
    return colour.type & VTERM_COLOR_DEFAULT_MASK ? own : colour.indexed.idx;
}

static bool looks_right(VTermScreenCell seen, struct cell cell, struct look look)
{
    int foreground = colour_seen(seen.fg, COLOUR_OWN_TEXT), background = colour_seen(seen.bg, COLOUR_OWN_BACKGROUND);
    int ink = seen.attrs.reverse ? background : foreground, paper = seen.attrs.reverse ? foreground : background;
    if (look.foreground == look.background)
        return seen.chars[0] <= ' ' && paper == look.foreground;
    if (cell.glyph == ' ')
        return seen.chars[0] <= ' ' && paper == look.background;
    return seen.chars[0] == cell.glyph && seen.chars[1] == cell.mark && paper == look.background &&
           ink == look.foreground && (cell.glyph > 'z' || seen.attrs.bold == ((look.emphasis & EMPHASIS_BOLD) != 0));
}

static void paint_scribbles(const struct abilities *abilities, enum theme theme, struct rng *rng)
{
    FILE *sent = tmpfile();
    struct painter *painter = painter_open(abilities, sent, NULL);
    struct canvas canvas = {.unicode = true};
    VTerm *vterm = vterm_new(ROWS, COLS);
    VTermScreen *screen = vterm_obtain_screen(vterm);
    off_t delivered = 0;
    vterm_set_utf8(vterm, 1);
    vterm_screen_reset(screen, 1);
    canvas_reset(&canvas, COLS, ROWS);
    for (int frame = 0; frame < 60; frame++) {
        scribble(&canvas, rng);
        // As in the row of keys. Curses fills the very last cell by inserting before it, which wide text upsets.
        canvas_fill(&canvas, (struct rect){COLS - 2, ROWS - 1, 2, 1}, INK_PANEL);
        painter_paint(painter, &canvas, theme);
        deliver(sent, &delivered, vterm);
        for (int i = 0; i < COLS * ROWS; i++) {
            VTermScreenCell seen;
            struct cell cell = canvas.cells[i];
            vterm_screen_get_cell(screen, (VTermPos){i / COLS, i % COLS}, &seen);
            if (i % COLS == COLS - 1) // where accents are left out
                cell.mark = 0;
            if (cell.glyph != 0 && !looks_right(seen, cell, theme_look(theme, abilities->depth, cell.style)))
                ck_abort_msg("%s, theme %d, frame %d, cell %d: U+%X for U+%X, %d on %d, reverse %d", abilities->name,
                             theme, frame, i, seen.chars[0], cell.glyph, colour_seen(seen.fg, -1),
                             colour_seen(seen.bg, -1), seen.attrs.reverse);
        }
    }
    painter_paint(painter, &canvas, theme);
    ck_assert_uint_eq(deliver(sent, &delivered, vterm), 0);
    painter_close(painter);
    canvas_free(&canvas);
    vterm_free(vterm);
    fclose(sent);
}

// A real screen uses far fewer combinations of colours than these scribbles, so it cannot run out of pairs either.
START_TEST(changes_add_up_to_the_whole_picture)
{
    static const struct abilities kinds[] = {{.name = "xterm-256color", .depth = DEPTH_256},
                                             {.name = "tmux-256color", .depth = DEPTH_256},
                                             {.name = "xterm-256color", .depth = DEPTH_16},
                                             {.name = "screen", .depth = DEPTH_8},
                                             {.name = "vt100", .depth = DEPTH_NONE}};
    struct rng rng = {8};
    for (size_t run = 0; run < THEME_COUNT * COUNT_OF(kinds); run++)
        paint_scribbles(&kinds[run / THEME_COUNT], run % THEME_COUNT, &rng);
}
END_TEST

// A row of the matrix from sRGB to CIE XYZ, applied to one of the 256 colours.
static double weigh(int colour, double red, double green, double blue)
{
    const double weights[] = {blue, green, red};
    double sum = 0;
    for (int channel = 0, cube = colour - 16; channel < 3; channel++, cube /= 6) {
        int level = cube % 6 ? 55 + 40 * (cube % 6) : 0;
        double value = (colour >= 232 ? 8 + 10 * (colour - 232) : level) / 255.0;
        sum += weights[channel] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double luminance(int colour)
{
    return weigh(colour, 0.2126, 0.7152, 0.0722);
}

static double lab_curve(double share)
{
    return share > 0.008856 ? cbrt(share) : 7.787 * share + 16.0 / 116;
}

// In CIELAB, where about 2 is the least that an eye notices.
static double colour_distance(int one, int other)
{
    double x = lab_curve(weigh(one, 0.4339, 0.3762, 0.1899)) - lab_curve(weigh(other, 0.4339, 0.3762, 0.1899)),
           y = lab_curve(luminance(one)) - lab_curve(luminance(other)),
           z = lab_curve(weigh(one, 0.0177, 0.1095, 0.8728)) - lab_curve(weigh(other, 0.0177, 0.1095, 0.8728));
    return hypot(116 * y, hypot(500 * (x - y), 200 * (y - z)));
}

START_TEST(the_thirteen_numbers_have_colours_far_apart)
{
    for (unsigned number = 0; number <= 12; number++)
        for (unsigned other = 0; other < number; other++) {
            struct style one = {INK_NUMBER + number, INK_IVORY, 0}, two = {INK_NUMBER + other, INK_IVORY, 0};
            double distance = colour_distance(theme_look(THEME_FELT, DEPTH_256, one).foreground,
                                              theme_look(THEME_FELT, DEPTH_256, two).foreground);
            ck_assert_msg(distance >= 25, "%u and %u are %.1f apart", other, number, distance);
        }
}
END_TEST

START_TEST(every_ink_is_readable_on_every_background)
{
    for (unsigned run = 0; run < THEME_COUNT * DEPTH_COUNT; run++)
        for (enum ink ground = 0; ground < INK_TEXT; ground++)
            for (enum ink ink = INK_TEXT; ink < INK_COUNT; ink++) {
                struct look look = theme_look(run / DEPTH_COUNT, run % DEPTH_COUNT, (struct style){ink, ground, 0});
                double one = luminance(look.foreground) + 0.05, other = luminance(look.background) + 0.05;
                bool readable =
                    look.background < 16 ? look.foreground != look.background : fmax(one / other, other / one) >= 3;
                ck_assert_msg(readable, "run %u: colour %d on %d", run, look.foreground, look.background);
            }
}
END_TEST

static void assert_drawn(struct canvas *canvas, const char *expected)
{
    struct buffer text = {0};
    canvas_write_text(canvas, &text);
    ck_assert_str_eq(buffer_text(&text), expected);
    buffer_free(&text);
    canvas_free(canvas);
}

START_TEST(text_is_cut_and_wrapped_by_its_width_on_screen)
{
    struct canvas canvas = {0};
    canvas_reset(&canvas, 9, 6);
    ck_assert_int_eq(canvas_text_within(&canvas, 0, 0, 6, plain, "北南東西"), 5);
    ck_assert_int_eq(canvas_text(&canvas, 0, 1, plain, "e\u0301北\033南東"), 8);
    canvas_put(&canvas, 5, 1, 'x', plain);
    canvas_put(&canvas, 8, 1, U'西', plain);
    ck_assert_int_eq(canvas_paragraph(&canvas, (struct rect){0, 2, 7, 4}, plain, "one two chickenfoot\n\nend"), 5);
    assert_drawn(&canvas, "北南…\ne\u0301北? x東\none two\nchicken\nfoot\n\n");
}
END_TEST

START_TEST(the_least_useful_keys_make_way_and_the_rest_can_be_clicked)
{
    static const struct key_binding keys[] = {{"q", .label = "quit", .place = 3, .rank = 1},
                                              {"← →", .label = "bone", .place = 1},
                                              {"t", .label = "tracker", .place = 2, .rank = 2},
                                              {0}};
    struct canvas canvas = {0};
    canvas_reset(&canvas, 20, 1);
    keys_draw_row(keys, NULL, &canvas);
    ck_assert_int_eq(canvas_spot_at(&canvas, 1, 0).value, K_LEFT);
    ck_assert_int_eq(canvas_spot_at(&canvas, 2, 0).value, K_RIGHT);
    ck_assert_int_eq(canvas_spot_at(&canvas, 14, 0).value, 'q');
    assert_drawn(&canvas, " ←→ bone  q quit\n");
}
END_TEST

START_TEST(the_pager_lines_up_columns_and_stops_at_the_end)
{
    static const char text[] = "# Keys\nq\tquit\nEnter\tplay the bone on show\n\nlast\n";
    struct canvas canvas = {0};
    struct screen parent = {.kind = &(struct screen_kind){0}};
    struct text_page *page = text_page_open(&parent, "Help", text);
    struct screen *screen = &page->screen;
    page->top = INT_MAX;
    canvas_reset(&canvas, 24, 9);
    screen->kind->draw(screen, &canvas);
    ck_assert(keys_press(screen->kind->keys, screen, K_DOWN) && !screen->ended);
    canvas_reset(&canvas, 24, 9);
    screen->kind->draw(screen, &canvas);
    keys_draw_row(screen->kind->keys, screen, &canvas);
    screen_free(screen);
    assert_drawn(&canvas, " Help\n                 ↑ more\n q      quit\n Enter  play the bone\n        on show\n\n"
                          " last\n\n Enter close  ↑↓ scroll\n");
}
END_TEST

TEST_SUITE(changes_add_up_to_the_whole_picture, every_ink_is_readable_on_every_background,
           the_thirteen_numbers_have_colours_far_apart, text_is_cut_and_wrapped_by_its_width_on_screen,
           the_least_useful_keys_make_way_and_the_rest_can_be_clicked, the_pager_lines_up_columns_and_stops_at_the_end)
