#include "tui/draw/flourish.h"

#include "base/memory.h"
#include "base/rng.h"

#include <math.h>

enum { FRAME_MS = 100, SPARK_STREAM = 0x7370726b }; // few frames, to spare a slow link

void flourish_draw(struct canvas *canvas, struct rect area, struct rect from, int sparks, int64_t elapsed_ms)
{
    static const enum ink inks[] = {INK_ACCENT, INK_TEXT, INK_WARNING, INK_GOOD};
    static const uint32_t sparks_by_age[] = U"★★*·";
    int64_t frame = elapsed_ms / FRAME_MS + 1;
    double time = (double)frame * FRAME_MS / FLOURISH_MS, reach = 1 - (1 - time) * (1 - time);
    double col = from.col + from.width / 2.0, row = from.row + from.height / 2.0;
    struct rng rng = rng_stream(0, SPARK_STREAM);
    struct rect clip = canvas_clip(canvas, area);
    for (int i = 0; i < sparks; i++) {
        struct rect at = {(int)lround(col + (area.col + rng_unit(&rng) * area.width - col) * reach),
                          (int)lround(row + (area.row + rng_unit(&rng) * area.height - row) * reach), 1, 1};
        double age = time / (0.7 + 0.3 * rng_unit(&rng));
        if (age >= 1 || !rect_meets(at, canvas->clip))
            continue;
        const struct cell *under = &canvas->cells[at.row * canvas->cols + at.col];
        struct style style = {inks[i % (int)COUNT_OF(inks)], INK_FELT, EMPHASIS_BOLD};
        if (under->glyph == ' ' && under->style.background == INK_FELT)
            canvas_put(canvas, at.col, at.row, sparks_by_age[(int)(age * 4)], style);
    }
    canvas->clip = clip;
}
