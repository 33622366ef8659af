#include "tui/wash_cost.h"

#include "rules/bone.h"
#include "tui/painter.h"
#include "tui/wash.h"

#include <stdlib.h>
#include <unistd.h>

struct wash_cost wash_cost_measure(uint8_t set, uint64_t seed, bool unicode)
{
    const struct abilities abilities = {.name = "xterm-256color", .depth = DEPTH_256};
    FILE *sent = tmpfile();
    struct painter *painter = sent ? painter_open(&abilities, sent, NULL) : NULL;
    if (painter == NULL)
        abort();
    struct canvas canvas = {.unicode = unicode, .colour = true};
    struct wash *wash = wash_start(bones_in_set(set), seed, 80, 21);
    struct wash_cost cost = {0};
    for (;; cost.ms += 33) {
        canvas_reset(&canvas, 80, 24);
        if (!wash_draw(wash, &canvas, (struct rect){0, 1, 80, 21}, cost.ms))
            break;
        cost.frames += painter_paint(painter, &canvas, THEME_FELT) > 0;
        cost.bytes = (size_t)lseek(fileno(sent), 0, SEEK_CUR);
    }
    wash_free(wash);
    painter_close(painter);
    fclose(sent);
    canvas_free(&canvas);
    return cost;
}
