#include "tui/widgets/dialog.h"

#include "base/memory.h"

#include <sys/param.h>

struct input dialog_wait(struct terminal *terminal)
{
    terminal_show(terminal);
    return terminal_wait(terminal, NULL, 0, -1);
}

void dialog_read(struct terminal *terminal, const char *title, const char *text)
{
    struct pager pager = {0};
    do
        pager_draw(&pager, terminal_begin(terminal), title, text);
    while (pager_input(&pager, dialog_wait(terminal)));
}

void dialog_help(struct terminal *terminal, const char *title, const char *text)
{
    struct buffer page = {0};
    buffer_printf(&page,
                  "%s\n# In every menu\n"
                  "↑ ↓\tmove; so do j, k and Tab\n"
                  "← →\tchange a value\n"
                  "Enter\tchoose\n"
                  "Esc, q\tgo back\n"
                  "Mouse\tclick a row, an arrow or a key in the bottom row; the wheel moves\n"
                  "Ctrl-L\tdraw the screen again\n"
                  "Ctrl-C\tquit; a match is always saved\n",
                  text);
    dialog_read(terminal, title, buffer_text(&page));
    buffer_free(&page);
}

// Returns the rows left in the box, under the question.
static struct rect dialog_box(struct canvas *canvas, const char *question)
{
    struct style style = {INK_TEXT, INK_PANEL, EMPHASIS_BOLD};
    int width = MIN(canvas->cols - 2, 64);
    int rows = canvas_paragraph(canvas, (struct rect){0, 0, width - 4, 0}, style, question), height = rows + 7;
    canvas_fill(canvas, (struct rect){0, 0, canvas->cols, canvas->rows - 1}, INK_FELT);
    struct rect inside =
        widget_box(canvas, (struct rect){(canvas->cols - width) / 2, (canvas->rows - height) / 2, width, height}, "");
    canvas_paragraph(canvas, (struct rect){inside.col + 1, inside.row + 1, width - 4, rows}, style, question);
    return (struct rect){inside.col + 1, inside.row + rows + 1, width - 4, 4};
}

bool dialog_ask(struct terminal *terminal, const char *question, const char *problem, struct field *field)
{
    static const struct key_hint hints[] = {{"Enter", "done", K_ENTER, 0}, {"Esc", "cancel", K_ESCAPE, 0}};
    for (;;) {
        struct canvas *canvas = terminal_begin(terminal);
        struct rect rest = dialog_box(canvas, question);
        field_draw(field, canvas, (struct rect){rest.col, rest.row, rest.width, 1}, ">");
        canvas_paragraph(canvas, (struct rect){rest.col, rest.row + 1, rest.width, rest.height - 1},
                         (struct style){INK_WARNING, INK_PANEL, EMPHASIS_NONE}, problem);
        widget_keys(canvas, hints, COUNT_OF(hints));
        struct input input = dialog_wait(terminal);
        if (input.kind == INPUT_QUIT || input.key == K_ESCAPE || input.key == K_ENTER)
            return input.key == K_ENTER;
        field_input(field, input);
    }
}

bool dialog_confirm(struct terminal *terminal, const char *question)
{
    static const struct key_hint hints[] = {{"y", "yes", 'y', 0}, {"n", "no", 'n', 0}};
    for (;;) {
        struct canvas *canvas = terminal_begin(terminal);
        struct rect rest = dialog_box(canvas, question);
        canvas_text(canvas, rest.col, rest.row + 1, (struct style){INK_ACCENT, INK_PANEL, EMPHASIS_NONE},
                    "Press y for yes, or n for no.");
        widget_keys(canvas, hints, COUNT_OF(hints));
        struct input input = dialog_wait(terminal);
        if (input.kind == INPUT_QUIT || input.kind == INPUT_KEY)
            return input.key == 'y';
    }
}
