#include "tui/shuffle_cost.h"

#include "rules/bone.h"
#include "tui/draw/shuffle.h"
#include "tui/term/painter.h"

#include <stdlib.h>
#include <unistd.h>

struct shuffle_cost shuffle_cost_measure(uint8_t set, uint64_t seed, bool unicode)
{
    const struct abilities abilities = {.name = "xterm-256color", .depth = DEPTH_256};
    FILE *sent = tmpfile();
    struct painter *painter = sent ? painter_open(&abilities, sent, NULL) : NULL;
    if (painter == NULL)
        abort();
    struct canvas canvas = {.unicode = unicode, .colour = true};
    struct shuffle *shuffle = shuffle_start(bones_in_set(set), seed, 80, 21);
    struct shuffle_cost cost = {0};
    for (;; cost.ms += 33) {
        canvas_reset(&canvas, 80, 24);
        if (!shuffle_draw(shuffle, &canvas, (struct rect){0, 1, 80, 21}, cost.ms))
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
