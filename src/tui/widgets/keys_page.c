#include "tui/widgets/keys_page.h"

#include <string.h>

bool keys_page_has(const char *text, struct input input)
{
    // q only closes the page, as it does every other.
    if (input.kind != INPUT_KEY || input.key <= ' ' || input.key > '~' || input.key == 'q')
        return false;
    return strstr(text, (char[]){'\n', (char)input.key, '\t', '\0'}) != NULL;
}

void keys_page_draw(struct pager *pager, struct canvas *canvas, const char *title, const char *text)
{
    pager_draw(pager, canvas, title, text);
    for (int row = 1; row < canvas->rows - 1; row++) {
        const struct cell *first = &canvas->cells[row * canvas->cols + 1];
        struct input press = {.kind = INPUT_KEY, .key = (int32_t)first->glyph};
        if (first[1].glyph == ' ' && first[2].glyph == ' ' && keys_page_has(text, press))
            canvas_mark_spot(canvas, (struct rect){0, row, canvas->cols, 1}, SPOT_KEY, press.key);
    }
}
