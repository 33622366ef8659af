#include "tui/widgets/text_page.h"

#include "base/memory.h"
#include "base/translate.h"
#include "tui/widgets/pager.h"
#include "tui/widgets/widgets.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { PAGE_NARROWEST = 30, PAGE_WIDEST = 100 }; // longer lines are hard to read

static struct text_page *text_page_of(struct screen *screen)
{
    return CONTAINER_OF(screen, struct text_page, screen);
}

// The least width that wraps the text no more than the widest does.
static int text_page_least_width(const char *text, int widest)
{
    int rows = pager_count_rows(text, widest), least = PAGE_NARROWEST;
    while (least < widest) {
        int middle = (least + widest) / 2;
        if (pager_count_rows(text, middle) <= rows)
            widest = middle;
        else
            least = middle + 1;
    }
    return widest;
}

// Draws a box over the screen below if that leaves some of it in view, or else a title. Returns the place for the text.
static struct rect text_page_frame(const struct text_page *page, struct canvas *canvas)
{
    const char *text = buffer_text(&page->text);
    struct rect area = {1, 2, MIN(canvas->cols - 2, PAGE_WIDEST), canvas->rows - 4};
    int widest = MIN(canvas->cols - 4, PAGE_WIDEST), rows = MAX(pager_count_rows(text, widest), 1);
    if (page->screen.kind->overlay && (rows <= area.height || widest == PAGE_WIDEST)) {
        area.width = text_page_least_width(text, widest);
        area.height = MIN(rows, area.height);
        area.col = (canvas->cols - area.width) / 2;
        area.row += (canvas->rows - 4 - area.height) / 3;
        widget_box(canvas, (struct rect){area.col - 2, area.row - 1, area.width + 4, area.height + 2}, page->title);
        return area;
    }
    canvas_fill(canvas, canvas->clip, INK_PANEL);
    widget_title(canvas, page->title, NULL);
    return area;
}

static void text_page_draw(struct screen *screen, struct canvas *canvas)
{
    struct text_page *page = text_page_of(screen);
    if (page->write != NULL) {
        buffer_truncate(&page->text, 0);
        page->write(screen->below, &page->text);
    }
    struct rect area = text_page_frame(page, canvas);
    page->all_rows = pager_count_rows(buffer_text(&page->text), area.width);
    page->page_rows = area.height;
    page->shown_top = MAX(MIN(page->top, page->all_rows - area.height), 0);
    pager_draw_text(canvas, area, buffer_text(&page->text), page->shown_top, page->line_keys);
    widget_more(canvas, area, page->shown_top > 0, page->shown_top + area.height < page->all_rows);
}

static bool text_page_is_long(struct screen *screen)
{
    return text_page_of(screen)->all_rows > text_page_of(screen)->page_rows;
}

static void text_page_scroll(struct screen *screen, int32_t key)
{
    struct text_page *page = text_page_of(screen);
    if (key == ' ' || key == 'b')
        key = key == ' ' ? K_PAGE_DOWN : K_PAGE_UP;
    int far = INT_MAX / 2; // the next drawing finds the real end
    page->top = page->shown_top = widget_scroll(key, page->shown_top, MAX(page->page_rows - 1, 1), far);
}

static size_t text_page_count_lines(const struct buffer *text)
{
    size_t count = 0;
    for (size_t i = 0; i < text->length; i++)
        count += text->bytes[i] == '\n';
    return count;
}

// A key that a line of the page stands for is left to the screen below.
static bool text_page_input(struct screen *screen, struct input input)
{
    struct text_page *page = text_page_of(screen);
    size_t lines = page->line_keys != NULL && input.kind == INPUT_KEY ? text_page_count_lines(&page->text) : 0;
    for (size_t i = 0; i < lines; i++)
        if (page->line_keys[i] == keys_lower(input.key))
            screen_pass_down_key(screen, input.key);
    return screen->ended;
}

static void text_page_close(struct screen *screen)
{
    struct text_page *page = text_page_of(screen);
    buffer_free(&page->text);
    free(page->line_keys);
}

static void help_page_lay_out(const struct key_binding *table, struct buffer *text, int32_t *line_keys);

static bool text_page_has_help(struct screen *screen)
{
    return text_page_of(screen)->help != NULL;
}

static void text_page_open_help(struct screen *screen, int32_t key)
{
    (void)key;
    const struct text_page *page = text_page_of(screen);
    help_page_lay_out(page->help, &text_page_open(screen, page->help_title, "")->text, NULL);
}

static const struct key_binding text_page_keys[] = {
    {"?", .act = text_page_open_help, .applies = text_page_has_help},
    {"Enter", .also = "Esc q ?", .act = screen_end_key, .label = N_("close")},
    {"↑ ↓", .also = "PgUp PgDn Home End", .act = text_page_scroll, .label = N_("scroll"), .offered = text_page_is_long,
     .rank = 1},
    {"Space", .act = text_page_scroll, .label = N_("next page"), .offered = text_page_is_long, .rank = 2},
    {"b", .act = text_page_scroll, .label = N_("back a page"), .offered = text_page_is_long, .rank = 3},
    {0},
};

static const struct screen_kind text_page_kinds[] = {
    {.draw = text_page_draw, .keys = text_page_keys, .input = text_page_input, .close = text_page_close},
    {.draw = text_page_draw,
     .keys = text_page_keys,
     .input = text_page_input,
     .close = text_page_close,
     .overlay = true},
};

struct text_page *text_page_follow(struct screen *parent, const char *title, text_page_writer *write)
{
    struct text_page *page = screen_new(&text_page_kinds[parent->kind->pages_float], sizeof *page);
    page->title = title;
    page->write = write;
    screen_push(parent, &page->screen, NULL);
    return page;
}

struct text_page *text_page_open(struct screen *parent, const char *title, const char *text)
{
    struct text_page *page = text_page_follow(parent, title, NULL);
    buffer_add(&page->text, text);
    return page;
}

// What a help page's line for this row presses: its key if that is one character, but q only closes the page.
static int32_t help_page_command(const struct key_binding *binding)
{
    return binding->act != NULL && strlen(binding->keys) == 1 && *binding->keys != 'q' ? *binding->keys : 0;
}

// `line_keys` may be NULL. Paragraphs before the first heading stand apart, as headings do.
static void help_page_lay_out(const struct key_binding *table, struct buffer *text, int32_t *line_keys)
{
    bool headed = false, gap_due = false;
    for (const struct key_binding *binding = table; !keys_is_end(binding); binding++) {
        if (binding->help == NULL && binding->heading == NULL)
            continue;
        headed |= binding->heading != NULL;
        buffer_add(text, gap_due || (binding->heading != NULL && text->length > 0) ? "\n" : "");
        gap_due = !headed && binding->keys == NULL;
        if (line_keys != NULL)
            line_keys[text_page_count_lines(text)] = help_page_command(binding);
        keys_write_names(binding->keys, text);
        if (binding->heading != NULL)
            buffer_printf(text, "# %s\n", _(binding->heading));
        else
            buffer_printf(text, "%s%s\n", binding->keys != NULL ? "\t" : "", _(binding->help));
    }
}

void help_page_open(struct screen *screen, int32_t key)
{
    (void)key;
    struct text_page *page = text_page_open(screen, _(screen->kind->help_title), "");
    help_page_lay_out(screen->kind->keys, &page->text, NULL);
    if (!screen->kind->help_takes_keys)
        return;
    page->line_keys = memory_allocate(text_page_count_lines(&page->text) + 1, sizeof *page->line_keys);
    buffer_truncate(&page->text, 0);
    help_page_lay_out(screen->kind->keys, &page->text, page->line_keys);
}
