#include "tui/shuffle_cost.h"

#include "rules/bone.h"
#include "tui/draw/shuffle.h"
#include "tui/term/painter.h"

#include <stdlib.h>
#include <unistd.h>

struct shuffle_places shuffle_cost_places(uint8_t count, struct rect area)
{
    struct shuffle_places places = {.count = count, .to_seats = count / 2};
    for (int i = 0; i < count; i++)
        places.each[i] = i < places.to_seats ? (struct rect){area.col, area.row + i % 2 * area.height, area.width, 1}
                                             : (struct rect){area.col + i % 15 * 5, area.row + i / 15 % 9 * 2, 4, 1};
    return places;
}

struct shuffle_cost shuffle_cost_measure(uint8_t set, uint64_t seed, bool unicode)
{
    const struct abilities abilities = {.name = "xterm-256color", .depth = DEPTH_256};
    FILE *sent = tmpfile();
    struct painter *painter = sent ? painter_open(&abilities, sent, NULL) : NULL;
    if (painter == NULL)
        abort();
    struct canvas canvas = {.unicode = unicode, .colour = true};
    struct shuffle *shuffle = shuffle_start(bones_in_set(set), seed, 80, 21);
    struct rect area = {0, 1, 80, 21};
    struct shuffle_places places = shuffle_cost_places(bones_in_set(set), area);
    struct shuffle_cost cost = {0};
    for (;; cost.ms += 33) {
        canvas_reset(&canvas, 80, 24);
        canvas_fill(&canvas, area, INK_FELT);
        if (!shuffle_draw(shuffle, &canvas, area, &places, cost.ms))
            break;
        cost.frames += painter_paint(painter, &canvas, THEME_FELT) > 0;
        cost.bytes = (size_t)lseek(fileno(sent), 0, SEEK_CUR);
    }
    shuffle_free(shuffle);
    painter_close(painter);
    fclose(sent);
    canvas_free(&canvas);
    return cost;
}
