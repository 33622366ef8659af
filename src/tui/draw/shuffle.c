#include "tui/draw/shuffle.h"

#include "base/memory.h"
#include "collide/arrange.h"
#include "collide/scatter.h"
#include "tui/draw/face.h"
#include "tui/draw/sprite.h"

#include <stdlib.h>
#include <sys/param.h>

#define COVERAGE 0.4
#define LARGEST_SCALE 12.0

enum {
    PARTED_MS = 130, // the scatter has settled, and the hands start
    HANDS_OFF_MS = 430,
    DEALING_MS = 500, // the first bone leaves
    FLIGHT_MS = 150,
    MS_A_SWEEP = 20,
    FRAME_MS = 50, // a frame at 80x24 takes up to 3 KB, and all of them must stay under 60
    DECORATION_STREAM = 0x77617368,
};

struct shuffle {
    struct shape bone;
    struct scatter scatter;
    struct motion motion;
    int64_t steps;
};

struct shuffle *shuffle_start(uint8_t bone_count, uint64_t seed, int cols, int rows)
{
    struct shuffle *shuffle = memory_allocate(1, sizeof *shuffle);
    uint16_t count = MAX(bone_count, 1);
    struct vector pixels = {MAX(cols, 1), 2.0 * MAX(rows, 1)};
    double coverage = lesser(COVERAGE, 2 * count * LARGEST_SCALE * LARGEST_SCALE / (pixels.x * pixels.y));
    struct vector table = scatter_table(count, SPRITE_BONE_HALF, coverage, pixels.x / pixels.y);
    shuffle->bone = shape_of_box(SPRITE_BONE_HALF);
    scatter_start(&shuffle->scatter, count, SPRITE_BONE_HALF, table, rng_stream(seed, DECORATION_STREAM));
    motion_init(&shuffle->motion, count, table);
    // A larger set is shuffled faster, in bone widths, and must stop as soon.
    shuffle->motion.friction = table.x;
    shuffle->motion.damping = 6;
    shuffle->motion.bounce = 0.2;
    return shuffle;
}

void shuffle_free(struct shuffle *shuffle)
{
    if (shuffle == NULL)
        return;
    scatter_free(&shuffle->scatter);
    motion_free(&shuffle->motion);
    free(shuffle);
}

static void shuffle_part(struct shuffle *shuffle, int64_t ms)
{
    while (shuffle->scatter.sweeps < ms / MS_A_SWEEP)
        scatter_sweep(&shuffle->scatter);
    if (ms >= PARTED_MS)
        scatter_settle(&shuffle->scatter);
    for (size_t i = 0; i < shuffle->motion.count; i++)
        shuffle->motion.bodies[i] = (struct body){.shape = &shuffle->bone, .pose = shuffle->scatter.boxes[i].pose};
}

static void shuffle_advance(struct shuffle *shuffle, int64_t ms)
{
    if (shuffle->steps == 0)
        shuffle_part(shuffle, MIN(ms, PARTED_MS));
    for (; shuffle->steps * 1000 < (ms - PARTED_MS) * MOTION_STEPS_A_SECOND; shuffle->steps++) {
        if (shuffle->steps * 1000 < (int64_t)(HANDS_OFF_MS - PARTED_MS) * MOTION_STEPS_A_SECOND)
            arrange_shuffle(&shuffle->motion, shuffle->steps);
        motion_step(&shuffle->motion);
    }
}

// Says the same picture with one pair of colours, since changes of colour would be most of its bytes.
static void shuffle_use_one_style(struct canvas *canvas)
{
    const struct style style = {INK_BACK, INK_FELT, EMPHASIS_NONE};
    for (int row = canvas->clip.row; row < canvas->clip.row + canvas->clip.height; row++)
        for (int col = canvas->clip.col; col < canvas->clip.col + canvas->clip.width; col++) {
            struct cell cell = canvas->cells[row * canvas->cols + col];
            if (cell.glyph == ' ' && (cell.style.background == INK_FELT || canvas->unicode))
                canvas_put(canvas, col, row, cell.style.background == INK_FELT ? ' ' : U'█', style);
        }
}

// From 0 as a bone leaves the scatter to 1 as it arrives, at the time of the frame that is on show.
static double shuffle_flight(int index, int count, int64_t elapsed_ms)
{
    int64_t ms = MIN(MAX(elapsed_ms, 0), SHUFFLE_MS - 1) / FRAME_MS * FRAME_MS;
    int leaves = DEALING_MS + (SHUFFLE_MS - FRAME_MS - FLIGHT_MS - DEALING_MS) * (index + 1) / count;
    return clamped((double)(ms - leaves) / FLIGHT_MS, 0, 1);
}

int shuffle_arrived(int count, int64_t elapsed_ms)
{
    int arrived = 0;
    while (arrived < count && shuffle_flight(arrived, count, elapsed_ms) >= 1)
        arrived++;
    return arrived;
}

// A bone shrinks on its way, as far as it can still be drawn solid.
static void shuffle_draw_bone(const struct shuffle *shuffle, struct plot plot, struct pose pose, struct rect place,
                              double flight)
{
    struct vector from = plot_to_pixels(&plot, pose.centre),
                  to = {place.col + place.width / 2.0, 2.0 * place.row + place.height};
    plot.origin = vector_along(from, vector_subtract(to, from), flight);
    plot.scale -= greater(plot.scale - SPRITE_LEAST_FACE_SCALE, 0) * flight;
    sprite_draw(&plot, &shuffle->bone, (struct pose){{0, 0}, pose.rotation}, INK_BACK);
}

bool shuffle_draw(struct shuffle *shuffle, struct canvas *canvas, struct rect area, const struct shuffle_places *places,
                  int64_t elapsed_ms)
{
    shuffle_advance(shuffle, MIN(MAX(elapsed_ms, 0), DEALING_MS) / FRAME_MS * FRAME_MS);
    struct rect clip = canvas_clip(canvas, area);
    for (int i = 0; i < places->count && area.width > 0 && area.height > 0; i++) {
        double flight = shuffle_flight(i, places->count, elapsed_ms);
        if (flight < 1)
            shuffle_draw_bone(shuffle, plot_fit(canvas, area, shuffle->motion.table), shuffle->motion.bodies[i].pose,
                              places->each[i], flight);
        else if (i >= places->to_seats)
            face_draw_back(canvas, places->each[i]);
    }
    shuffle_use_one_style(canvas);
    canvas->clip = clip;
    return elapsed_ms < SHUFFLE_MS;
}
