#include "tui/board/table_print.h"

#include "layout/layout_family.h"
#include "tui/board/table_draw.h"
#include "tui/term/ascii.h"

void table_print(const struct reader *reader, struct layout_size size)
{
    struct settings settings = {.digits = size.digits};
    struct table_scene scene = {.position = reader_position(reader),
                                .history = &reader->now.history,
                                .settings = &settings,
                                .you = NO_SEAT,
                                .slide = 1,
                                .outlined = true};
    struct seat_name names[MAX_SEATS];
    for (uint8_t seat = 0; seat < scene.position->rules.players; seat++) {
        names[seat] = header_seat_name(&reader->record.header, seat);
        scene.names[seat] = names[seat].text;
    }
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
