#include "tui/felt/table_print.h"

#include "base/ascii.h"
#include "layout/layout_family.h"
#include "tui/felt/table_draw.h"

void table_print(const struct reader *reader, struct layout_size size)
{
    struct settings settings = {.digits = size.digits};
    struct naming naming;
    naming_make(&naming, &reader->record.header, NO_SEAT);
    struct table_scene scene = {.position = reader_position(reader),
                                .history = &reader->now.history,
                                .settings = &settings,
                                .naming = &naming,
                                .you = NO_SEAT,
                                .slide = 1,
                                .outlined = true};

    struct canvas canvas = {.unicode = text_locale_is_utf8()};
    canvas_reset(&canvas, size.cols, size.rows);
    struct layout *layout = layout_new();
    table_draw(layout, &canvas, canvas.clip, &scene);
    layout_free(layout);
    for (struct cell *cell = canvas.cells;
         !canvas.unicode && cell < &canvas.cells[(size_t)size.cols * (size_t)size.rows]; cell++)
        *cell = (struct cell){cell->glyph == 0 ? '?' : (uint32_t)ascii_look_alike(cell->glyph), 0, cell->style};
    struct buffer text = {0};
    canvas_write_text(&canvas, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    canvas_free(&canvas);
}
