#include "tui/draw/scatter_print.h"

#include "base/user_text.h"
#include "tui/draw/sprite.h"

#include <sys/ioctl.h>
#include <unistd.h>

#define LARGEST_SCALE 8.0

static int scatter_page_width(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= 20 ? size.ws_col : 80;
}

static void scatter_draw_rim(struct canvas *canvas)
{
    // Each kind of place, in plain characters and in lines: the inside, a side, the top or bottom, and the corners.
    const uint32_t *glyphs = canvas->unicode ? U" │─┌┐└┘" : U" |-++++";
    for (int row = 0; row < canvas->rows; row++)
        for (int col = 0; col < canvas->cols; col++) {
            bool right = col == canvas->cols - 1, bottom = row == canvas->rows - 1;
            int kind = (col == 0 || right) + 2 * (row == 0 || bottom);
            canvas_put(canvas, col, row, glyphs[kind < 3 ? kind : 3 + right + 2 * bottom], (struct style){0});
        }
}

void scatter_print(const struct scatter *scatter)
{
    int cols = (int)lesser(scatter_page_width() - 2, ceil(scatter->table.x * LARGEST_SCALE));
    struct rect area = {1, 1, cols, (int)ceil(cols * scatter->table.y / scatter->table.x / 2)};
    struct canvas canvas = {.unicode = text_locale_is_utf8()};
    canvas_reset(&canvas, area.width + 2, area.height + 2);
    scatter_draw_rim(&canvas);
    canvas_clip(&canvas, area);

    struct plot plot = plot_fit(&canvas, area, scatter->table);
    struct shape bone = shape_of_box(SPRITE_BONE_HALF);
    bool face_up = plot.scale >= SPRITE_LEAST_FACE_SCALE;
    for (size_t i = 0; i < scatter->count; i++)
        sprite_draw(&plot, &bone, scatter->boxes[i].pose, face_up ? INK_IVORY : INK_BACK);
    for (size_t i = 0; face_up && i < scatter->count; i++)
        sprite_draw_face(&plot, scatter->boxes[i].pose, (uint8_t)i, true);

    struct buffer text = {0};
    canvas_write_text(&canvas, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    canvas_free(&canvas);
}
