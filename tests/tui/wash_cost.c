#include "tui/wash_cost.h"

#include "rules/bone.h"
#include "tui/painter.h"
#include "tui/wash.h"

struct wash_cost wash_cost_measure(uint8_t set, uint64_t seed, bool unicode)
{
    const struct abilities abilities = {.depth = DEPTH_256};
    struct painter painter = {.abilities = &abilities};
    struct canvas canvas = {.unicode = unicode, .colour = true};
    struct buffer sent = {0};
    struct wash *wash = wash_start(bones_in_set(set), seed, 80, 21);
    struct wash_cost cost = {0};
    for (;; cost.ms += 33) {
        canvas_reset(&canvas, 80, 24);
        if (!wash_draw(wash, &canvas, (struct rect){0, 1, 80, 21}, cost.ms))
            break;
        painter_paint(&painter, &canvas, THEME_FELT, &sent);
        cost.frames += sent.length > cost.bytes;
        cost.bytes = sent.length;
    }
    wash_free(wash);
    buffer_free(&sent);
    painter_forget(&painter);
    canvas_free(&canvas);
    return cost;
}
