#include "base/memory.h"
#include "base/rng.h"
#include "support/suite.h"
#include "tui/painter.h"
#include "tui/widgets.h"

#include <limits.h>
#include <math.h>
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

static VTerm *new_screen(void)
{
    VTerm *vterm = vterm_new(ROWS, COLS);
    vterm_set_utf8(vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(vterm), 1);
    return vterm;
}

static size_t paint(VTerm *vterm, struct painter *painter, const struct canvas *canvas, enum theme theme)
{
    struct buffer out = {0};
    painter_paint(painter, canvas, theme, &out);
    vterm_input_write(vterm, buffer_text(&out), out.length);
    size_t length = out.length;
    buffer_free(&out);
    return length;
}

static bool same_cell(VTermScreenCell one, VTermScreenCell other)
{
    bool blank = one.chars[0] <= ' ' && other.chars[0] <= ' ';
    bool bare = blank && !one.attrs.reverse && !one.attrs.underline;
    return (blank || (one.chars[0] == other.chars[0] && one.attrs.bold == other.attrs.bold)) &&
           one.attrs.reverse == other.attrs.reverse && one.attrs.underline == other.attrs.underline &&
           vterm_color_is_equal(&one.bg, &other.bg) && (bare || vterm_color_is_equal(&one.fg, &other.fg));
}

static bool same_picture(VTerm *one, VTerm *other, const struct canvas *canvas)
{
    for (int i = 0; i < COLS * ROWS; i++) {
        VTermScreenCell cells[2];
        vterm_screen_get_cell(vterm_obtain_screen(one), (VTermPos){i / COLS, i % COLS}, &cells[0]);
        vterm_screen_get_cell(vterm_obtain_screen(other), (VTermPos){i / COLS, i % COLS}, &cells[1]);
        if (canvas->cells[i].glyph != 0 && !same_cell(cells[0], cells[1]))
            return false;
        if (cells[0].chars[0] > ' ' && canvas->cells[i].glyph != 0 && cells[0].chars[0] != canvas->cells[i].glyph)
            return false;
    }
    return true;
}

// The terminal that gets only the changes, with every short cut, is compared with one that gets each frame in full.
START_TEST(changes_add_up_to_the_whole_picture)
{
    struct rng rng = {8};
    for (unsigned run = 0; run < THEME_COUNT * DEPTH_COUNT; run++) {
        struct abilities simple = {.depth = run % DEPTH_COUNT, .underlines_in_colour = true}, clever = simple;
        clever.erases_in_colour = clever.erases_runs = clever.hides_cursor = true;
        struct painter changes = {.abilities = &clever}, whole = {.abilities = &simple};
        struct canvas canvas = {.unicode = true};
        VTerm *changed = new_screen(), *redrawn = new_screen();
        canvas_reset(&canvas, COLS, ROWS);
        for (int frame = 0; frame < 60; frame++) {
            scribble(&canvas, &rng);
            paint(changed, &changes, &canvas, run / DEPTH_COUNT);
            paint(redrawn, &whole, &canvas, run / DEPTH_COUNT);
            painter_forget(&whole);
            ck_assert_msg(same_picture(changed, redrawn, &canvas), "run %u, frame %d", run, frame);
        }
        ck_assert_uint_eq(paint(changed, &changes, &canvas, run / DEPTH_COUNT), 0);
        painter_forget(&changes);
        canvas_free(&canvas);
        vterm_free(changed);
        vterm_free(redrawn);
    }
}
END_TEST

// Relative luminance, as the Web Content Accessibility Guidelines define it, of one of xterm's 256 colours.
static double luminance(int colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int channel = 0, cube = colour - 16; channel < 3; channel++, cube /= 6) {
        int level = cube % 6 ? 55 + 40 * (cube % 6) : 0;
        double value = (colour >= 232 ? 8 + 10 * (colour - 232) : level) / 255.0;
        sum += weights[channel] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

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
    static const struct key_hint hints[] = {{"←→", "bone", 0, 0}, {"t", "tracker", 't', 2}, {"q", "quit", 'q', 1}};
    struct canvas canvas = {0};
    canvas_reset(&canvas, 20, 1);
    widget_keys(&canvas, hints, COUNT_OF(hints));
    ck_assert_int_eq(canvas_spot_at(&canvas, 2, 0).value, K_RIGHT);
    ck_assert_int_eq(canvas_spot_at(&canvas, 14, 0).value, 'q');
    assert_drawn(&canvas, " ←→ bone  q quit\n");
}
END_TEST

START_TEST(the_pager_lines_up_columns_and_stops_at_the_end)
{
    static const char text[] = "# Keys\nq\tquit\nEnter\tplay the bone on show\n\nlast\n";
    struct canvas canvas = {0};
    struct pager pager = {.top = INT_MAX};
    canvas_reset(&canvas, 24, 9);
    pager_draw(&pager, &canvas, "Help", text);
    ck_assert(pager_input(&pager, (struct input){INPUT_KEY, .key = K_DOWN}));
    pager_draw(&pager, &canvas, "Help", text);
    assert_drawn(&canvas, " Help\n                 ↑ more\n q      quit\n Enter  play the bone\n        on show\n\n"
                          " last\n\n Enter close  ↑↓ scroll\n");
}
END_TEST

TEST_SUITE(changes_add_up_to_the_whole_picture, every_ink_is_readable_on_every_background,
           text_is_cut_and_wrapped_by_its_width_on_screen, the_least_useful_keys_make_way_and_the_rest_can_be_clicked,
           the_pager_lines_up_columns_and_stops_at_the_end)
