#include "tui/widgets/widgets.h"

#include "base/user_text.h"
#include "tui/widgets/pager.h"

#include <limits.h>
#include <string.h>
#include <sys/param.h>

static const struct style plain = {INK_TEXT, INK_PANEL, EMPHASIS_NONE}, bold = {INK_TEXT, INK_PANEL, EMPHASIS_BOLD},
                          muted = {INK_MUTED, INK_PANEL, EMPHASIS_NONE},
                          accent = {INK_ACCENT, INK_PANEL, EMPHASIS_BOLD};

int widget_title(struct canvas *canvas, const char *title, const char *detail)
{
    canvas_fill(canvas, (struct rect){0, 0, canvas->cols, 1}, INK_PANEL);
    int col = canvas_text_within(canvas, 1, 0, canvas->cols - 2, bold, title);
    if (detail == NULL || *detail == '\0')
        return col;
    return canvas_text_within(canvas, col + 1, 0, canvas->cols - col - 2, muted, detail);
}

enum { HINT_GAP = 2 };

static int widget_hint_width(const struct key_hint *hint)
{
    return text_width(hint->keys) + 1 + text_width(hint->action);
}

// The hints that fit, a bit each. Among equal ranks the later goes first.
static uint64_t widget_fit_hints(const struct key_hint *hints, size_t count, int room)
{
    uint64_t kept = 0;
    int width = -HINT_GAP;
    for (size_t i = 0; i < count; i++) {
        kept |= UINT64_C(1) << i;
        width += widget_hint_width(&hints[i]) + HINT_GAP;
    }
    while (width > room && kept != 0) {
        size_t worst = (size_t)__builtin_ctzll(kept);
        for (size_t i = worst; i < count; i++)
            if ((kept >> i & 1) && hints[i].rank >= hints[worst].rank)
                worst = i;
        kept &= ~(UINT64_C(1) << worst);
        width -= widget_hint_width(&hints[worst]) + HINT_GAP;
    }
    return kept;
}

// In a hint such as "←→", each arrow is a button of its own.
static void widget_mark_arrows(struct canvas *canvas, int col, int row, const char *keys)
{
    static const int32_t arrows[] = {K_LEFT, K_UP, K_RIGHT, K_DOWN};
    for (; *keys; col++) {
        uint32_t character = text_next(&keys);
        if (character >= U'←' && character <= U'↓')
            canvas_mark_spot(canvas, (struct rect){col, row, 1, 1}, SPOT_KEY, arrows[character - U'←']);
    }
}

void widget_keys(struct canvas *canvas, const struct key_hint *hints, size_t count)
{
    int col = 1, row = canvas->rows - 1;
    count = MIN(count, 64);
    uint64_t kept = widget_fit_hints(hints, count, canvas->cols - 2);
    canvas_fill(canvas, (struct rect){0, row, canvas->cols, 1}, INK_PANEL);
    for (size_t i = 0; i < count; i++) {
        if (!(kept >> i & 1))
            continue;
        int end =
            canvas_text(canvas, canvas_text(canvas, col, row, bold, hints[i].keys) + 1, row, muted, hints[i].action);
        if (hints[i].key != 0)
            canvas_mark_spot(canvas, (struct rect){col, row, end - col, 1}, SPOT_KEY, hints[i].key);
        else
            widget_mark_arrows(canvas, col, row, hints[i].keys);
        col = end + HINT_GAP;
    }
}

struct rect widget_box(struct canvas *canvas, struct rect area, const char *title)
{
    int right = area.col + area.width - 1, bottom = area.row + area.height - 1;
    canvas_fill(canvas, area, INK_PANEL);
    for (int col = area.col + 1; col < right; col++) {
        canvas_put(canvas, col, area.row, U'─', muted);
        canvas_put(canvas, col, bottom, U'─', muted);
    }
    for (int row = area.row + 1; row < bottom; row++) {
        canvas_put(canvas, area.col, row, U'│', muted);
        canvas_put(canvas, right, row, U'│', muted);
    }
    canvas_put(canvas, area.col, area.row, U'┌', muted);
    canvas_put(canvas, right, area.row, U'┐', muted);
    canvas_put(canvas, area.col, bottom, U'└', muted);
    canvas_put(canvas, right, bottom, U'┘', muted);
    if (title != NULL && *title != '\0' && area.width > 6) {
        int col = canvas_text(canvas, area.col + 1, area.row, bold, " ");
        canvas_text(canvas, canvas_text_within(canvas, col, area.row, area.width - 4, bold, title), area.row, bold,
                    " ");
    }
    return (struct rect){area.col + 1, area.row + 1, MAX(area.width - 2, 0), MAX(area.height - 2, 0)};
}

enum { PAGER_WIDEST = 100 }; // longer lines are hard to read

void pager_draw(struct pager *pager, struct canvas *canvas, const char *title, const char *text)
{
    static const struct key_hint hints[] = {
        {"Enter", "close", K_ENTER, 0},
        {"↑↓", "scroll", 0, 1},
        {"Space", "next page", ' ', 2},
        {"b", "back a page", 'b', 3},
    };
    struct rect page = {1, 2, MIN(canvas->cols - 2, PAGER_WIDEST), canvas->rows - 4};
    int total = pager_count_rows(text, page.width);
    pager->page_rows = page.height;
    pager->shown_top = MAX(MIN(pager->top, total - page.height), 0);

    canvas_fill(canvas, (struct rect){0, 0, canvas->cols, canvas->rows}, INK_PANEL);
    widget_title(canvas, title, NULL);
    pager_draw_text(canvas, page, text, pager->shown_top, NULL);
    widget_more(canvas, page, pager->shown_top > 0, pager->shown_top + page.height < total);
    widget_keys(canvas, hints, total > page.height ? 4 : 1);
}

void widget_more(struct canvas *canvas, struct rect area, bool above, bool below)
{
    struct rect label = {area.col + area.width - 6, area.row - 1, 6, 1};
    if (above) {
        canvas_text(canvas, label.col, label.row, muted, "↑ more");
        canvas_mark_spot(canvas, label, SPOT_KEY, K_PAGE_UP);
    }
    label.row = area.row + area.height;
    if (below) {
        canvas_text(canvas, label.col, label.row, muted, "↓ more");
        canvas_mark_spot(canvas, label, SPOT_KEY, K_PAGE_DOWN);
    }
}

int widget_scroll(int32_t key, int at, int page, int last)
{
    switch (key) {
    case K_UP:
        return MAX(at - 1, 0);
    case K_DOWN:
        return MIN(at + 1, last);
    case K_PAGE_UP:
        return MAX(at - page, 0);
    case K_PAGE_DOWN:
        return MIN(at + page, last);
    case K_HOME:
        return 0;
    case K_END:
        return last;
    default:
        return at;
    }
}

bool pager_input(struct pager *pager, struct input input)
{
    if (input.kind != INPUT_KEY)
        return input.kind != INPUT_QUIT;
    int32_t key = input.key;
    if (key == ' ' || key == 'b')
        key = key == ' ' ? K_PAGE_DOWN : K_PAGE_UP;
    int far = INT_MAX / 2; // the next drawing finds the real end
    pager->top = pager->shown_top = widget_scroll(key, pager->shown_top, MAX(pager->page_rows - 1, 1), far);
    return key != K_ENTER && key != K_ESCAPE && key != 'q' && key != '?';
}

void field_draw(const struct field *field, struct canvas *canvas, struct rect area, const char *prompt)
{
    canvas_fill(canvas, area, INK_PANEL);
    int col = canvas_text_within(canvas, area.col, area.row, area.width / 2, accent, prompt);
    if (*prompt != '\0' && prompt[strlen(prompt) - 1] != ' ')
        col++;
    const char *tail = field->text;
    while (*tail && text_width(tail) >= area.col + area.width - col)
        text_next(&tail);
    col = canvas_text(canvas, col, area.row, plain, tail);
    canvas_put(canvas, col, area.row, ' ', (struct style){INK_TEXT, INK_HIGHLIGHT, EMPHASIS_NONE});
}

bool field_input(struct field *field, struct input input)
{
    bool printable = input.key > 0 && text_is_safe((uint32_t)input.key);
    if (input.kind != INPUT_KEY || (!printable && input.key != K_BACKSPACE))
        return false;
    size_t characters = 0, last = 0, length = strlen(field->text);
    for (const char *rest = field->text; *rest; characters++) {
        last = (size_t)(rest - field->text);
        text_next(&rest);
    }
    if (!printable)
        field->text[last] = '\0';
    else if (characters < field->most_characters && length + 4 < sizeof field->text)
        field->text[length + text_encode((uint32_t)input.key, field->text + length)] = '\0';
    return true;
}
