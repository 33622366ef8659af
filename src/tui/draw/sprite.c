#include "tui/draw/sprite.h"

#include "rules/bone.h"

#include <stdio.h>

// All in pixels.
#define BLOCK_GAP 0.52 // left bare inside each outline: two of them are more than a pixel
#define GAP 0.35       // the same for finer drawing
#define LEAST_BLOCK_SCALE 4.0
#define LEAST_OUTLINE_SCALE 4.0
#define LEAST_BAR_SCALE 5.5
#define LEAST_PIP_SCALE 10.0

enum { MOST_PIPS = 9 };

typedef void sprite_paint(const struct plot *plot, int x, int y, enum ink ink);

static bool sprite_uses_blocks(const struct plot *plot)
{
    return plot->canvas->unicode && plot->canvas->colour && plot->scale >= LEAST_BLOCK_SCALE;
}

// Calls `paint` for each point of a grid, `fineness` to a pixel, that lies in a box shrunk by `inset` pixels.
static void sprite_fill(const struct plot *plot, struct box box, double inset, int fineness, enum ink ink,
                        sprite_paint *paint)
{
    box.pose.centre = vector_scale(plot_to_pixels(plot, box.pose.centre), fineness);
    box.half = vector_scale(vector_along((struct vector){-inset, -inset}, box.half, plot->scale), fineness);
    struct bounds bounds = box_bounds(&box);
    for (int y = (int)greater(bounds.least.y, 0); y < bounds.most.y; y++)
        for (int x = (int)greater(bounds.least.x, 0); x < bounds.most.x; x++)
            if (box_contains(&box, (struct vector){x + 0.5, y + 0.5}))
                paint(plot, x, y, ink);
}

// The inside of an outline hides what is under it.
static void sprite_clear(const struct plot *plot, int col, int half_row, enum ink ink)
{
    plot_glyph(plot, plot_from_pixels(plot, (struct vector){col + 0.5, half_row + 0.5}),
               ink == INK_HIGHLIGHT ? ':' : ' ', ink);
}

static void sprite_tint(const struct plot *plot, int col, int half_row, enum ink ink)
{
    canvas_put(plot->canvas, col, half_row / 2, ' ', (struct style){INK_TEXT, ink, EMPHASIS_NONE});
}

static void sprite_outline(const struct plot *plot, const struct shape *shape, struct pose pose, enum ink ink)
{
    struct vector from = {0, 0};
    for (size_t i = 0; i <= shape->corner_count; i++) {
        struct vector to = pose_to_table(pose, shape_inset_corner(shape, i, GAP / plot->scale));
        if (i > 0)
            plot_line(plot, from, to, ink);
        from = to;
    }
    for (size_t i = 0; i < shape->corner_count && !plot->canvas->unicode; i++)
        plot_glyph(plot, pose_to_table(pose, shape_inset_corner(shape, i, GAP / plot->scale)), '+', ink);
}

// Too small for an outline, a piece is one stroke along its length.
static void sprite_stroke(const struct plot *plot, const struct shape *shape, struct pose pose, enum ink ink)
{
    struct vector tip = {shape->radius * 0.7, 0};
    plot_line(plot, pose_to_table(pose, vector_scale(tip, -1)), pose_to_table(pose, tip), ink);
}

static void sprite_fill_parts(const struct plot *plot, const struct shape *shape, struct pose pose, double inset,
                              int fineness, enum ink ink, sprite_paint *paint)
{
    for (size_t i = 0; i < shape->part_count; i++)
        sprite_fill(plot, shape_part(shape, pose, i), inset, fineness, ink, paint);
}

void sprite_draw(const struct plot *plot, const struct shape *shape, struct pose pose, enum ink ink)
{
    const struct canvas *canvas = plot->canvas;
    if (sprite_uses_blocks(plot)) {
        sprite_fill_parts(plot, shape, pose, BLOCK_GAP, 1, ink, plot_half_block);
    } else if (canvas->unicode && (ink == INK_BACK || ink == INK_HIGHLIGHT)) {
        sprite_fill_parts(plot, shape, pose, lesser(GAP, plot->scale / 6), 2, ink, plot_dot);
    } else if (!canvas->unicode && plot->scale < LEAST_OUTLINE_SCALE) {
        sprite_stroke(plot, shape, pose, ink);
    } else if (!canvas->unicode && canvas->colour && ink != INK_BACK) {
        // Not for backs: a whole set of them on the move would send mostly changes of colour.
        sprite_fill_parts(plot, shape, pose, 0.8, 1, ink, sprite_tint);
        sprite_outline(plot, shape, pose, INK_MUTED);
    } else {
        sprite_fill_parts(plot, shape, pose, 1.2, 1, ink, sprite_clear);
        sprite_outline(plot, shape, pose, ink);
    }
}

void sprite_draw_patch(const struct plot *plot, struct box patch, enum ink ink)
{
    if (sprite_uses_blocks(plot))
        sprite_fill(plot, patch, 0, 1, ink, plot_half_block);
}

static void sprite_draw_pips(const struct plot *plot, struct pose half, uint8_t number)
{
    // The places of a 3 by 3 grid, in rows that run along the bone.
    static const uint16_t patterns[MOST_PIPS + 1] = {0, 0020, 0104, 0124, 0505, 0525, 0707, 0727, 0757, 0777};
    for (int place = 0; place < MOST_PIPS; place++) {
        if ((patterns[number] >> place & 1) == 0)
            continue;
        int across = place / 3 - 1, along = place % 3 - 1;
        struct vector centre = pose_to_table(half, (struct vector){along * 0.25, across * 0.26});
        // Square to the screen and a whole number of pixels wide, so that all pips come out the same size.
        double size = floor(plot->scale / 7.5) / plot->scale / 2;
        sprite_draw_patch(plot, (struct box){{centre, ROTATION_NONE}, {size, size}}, INK_NUMBER + number);
    }
}

static void sprite_draw_half(const struct plot *plot, struct pose pose, double side, uint8_t number, bool pips)
{
    struct pose half = {pose_to_table(pose, (struct vector){side * 0.49, 0}), pose.rotation};
    if (pips) {
        sprite_draw_pips(plot, half, number);
    } else {
        char text[4];
        snprintf(text, sizeof text, "%u", number);
        plot_text(plot, half.centre, text, INK_NUMBER + number);
    }
}

void sprite_draw_face(const struct plot *plot, struct pose pose, uint8_t bone, bool digits)
{
    if (plot->scale >= LEAST_BAR_SCALE && plot->canvas->unicode) {
        struct vector end = {0, 0.5 - (sprite_uses_blocks(plot) ? 1 : GAP) / plot->scale};
        plot_line(plot, pose_to_table(pose, vector_scale(end, -1)), pose_to_table(pose, end), INK_MUTED);
    }
    bool pips = !digits && sprite_uses_blocks(plot) && plot->scale >= LEAST_PIP_SCALE && bone_high(bone) <= MOST_PIPS;
    sprite_draw_half(plot, pose, -1, bone_high(bone), pips);
    sprite_draw_half(plot, pose, 1, bone_low(bone), pips);
}
