#include "base/memory.h"
#include "collide/samples.h"
#include "rules/bone.h"
#include "support/suite.h"
#include "tui/draw/shuffle.h"
#include "tui/draw/sprite.h"
#include "tui/shuffle_cost.h"

#include <locale.h>

static struct plot start(struct canvas *canvas, bool unicode, bool colour, double scale)
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    *canvas = (struct canvas){.unicode = unicode, .colour = colour};
    canvas_reset(canvas, 80, 40);
    canvas_fill(canvas, canvas->clip, INK_FELT);
    return (struct plot){canvas, {40, 40}, scale};
}

static enum ink pixel(const struct canvas *canvas, int x, int y)
{
    struct cell cell = canvas->cells[y / 2 * canvas->cols + x];
    return cell.glyph == U'█' || cell.glyph == (y % 2 ? U'▄' : U'▀') ? cell.style.foreground : cell.style.background;
}

static int count_pixels(const struct canvas *canvas, enum ink ink)
{
    int count = 0;
    for (int i = 0; i < canvas->cols * canvas->rows * 2; i++)
        count += pixel(canvas, i % canvas->cols, i / canvas->cols) == ink;
    return count;
}

static bool side_by_side(const struct canvas *canvas, enum ink one, enum ink other)
{
    for (int y = 1; y < 2 * canvas->rows - 1; y++)
        for (int x = 1; x < canvas->cols - 1; x++)
            if (pixel(canvas, x, y) == one && (pixel(canvas, x - 1, y) == other || pixel(canvas, x + 1, y) == other ||
                                               pixel(canvas, x, y - 1) == other || pixel(canvas, x, y + 1) == other))
                return true;
    return false;
}

START_TEST(touching_bones_have_felt_between_them)
{
    struct shape bone = shape_of_box(BONE_HALF);
    struct rng rng = rng_stream(1, 0);
    for (int degrees = 0; degrees < 180; degrees += 3) {
        struct canvas canvas;
        struct plot plot = start(&canvas, true, true, sample_between(&rng, 4, 12));
        struct pose pose = sample_degrees(rng_unit(&rng), 0.3, degrees), next = pose;
        next.centre = pose_to_table(pose, (struct vector){0.3, 1});
        sprite_draw(&plot, &bone, pose, INK_IVORY);
        sprite_draw(&plot, &bone, next, INK_HIGHLIGHT);
        ck_assert_double_gt(count_pixels(&canvas, INK_IVORY), plot.scale * plot.scale * 0.8);
        ck_assert(!side_by_side(&canvas, INK_IVORY, INK_HIGHLIGHT));
        canvas_free(&canvas);
    }
}
END_TEST

START_TEST(a_large_bone_shows_every_pip_at_any_angle)
{
    struct shape bone = shape_of_box(BONE_HALF);
    for (int degrees = 0; degrees < 360; degrees += 7) {
        struct canvas canvas;
        struct plot plot = start(&canvas, true, true, 10 + degrees % 5);
        struct pose pose = sample_degrees(degrees * 0.001, 0.013, degrees);
        sprite_draw(&plot, &bone, pose, INK_IVORY);
        sprite_draw_face(&plot, pose, bone_of(6, 5), false);
        ck_assert_int_eq(count_pixels(&canvas, INK_NUMBER + 6), 6);
        ck_assert_int_eq(count_pixels(&canvas, INK_NUMBER + 5), 5);
        canvas_free(&canvas);
    }
}
END_TEST

static void draw_as_text(bool unicode, double degrees, enum ink ink, struct buffer *text)
{
    struct canvas canvas;
    struct plot plot = start(&canvas, unicode, false, 7);
    struct shape bone = shape_of_box(BONE_HALF);
    sprite_draw(&plot, &bone, sample_degrees(0, 0, degrees), ink);
    sprite_draw_face(&plot, sample_degrees(0, 0, degrees), bone_of(12, 3), false);
    buffer_truncate(text, 0);
    canvas_write_text(&canvas, text);
    canvas_free(&canvas);
}

START_TEST(plain_characters_lean_as_the_bone_does)
{
    struct buffer text = {0};
    draw_as_text(false, 0, INK_IVORY, &text);
    assert_contains(text.bytes, "|");
    assert_lacks(text.bytes, "\\");
    draw_as_text(false, 60, INK_IVORY, &text);
    assert_contains(text.bytes, "\\");
    assert_lacks(text.bytes, "/");
    draw_as_text(false, -60, INK_IVORY, &text);
    assert_contains(text.bytes, "/");
    ck_assert_uint_eq(strspn(text.bytes, " \n+/'-._123"), text.length);
    buffer_free(&text);
}
END_TEST

START_TEST(without_colour_a_lit_bone_differs_and_keeps_its_numbers)
{
    struct buffer plain = {0}, lit = {0};
    for (int unicode = 0; unicode < 2; unicode++) {
        draw_as_text(unicode, 30, INK_IVORY, &plain);
        draw_as_text(unicode, 30, INK_HIGHLIGHT, &lit);
        ck_assert_str_ne(plain.bytes, lit.bytes);
        assert_contains(plain.bytes, "12");
        assert_contains(lit.bytes, "12");
        assert_contains(lit.bytes, "3");
    }
    buffer_free(&plain);
    buffer_free(&lit);
}
END_TEST

START_TEST(the_shuffle_is_short_and_light_for_every_set)
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    for (uint8_t set = 6; set <= 18; set += 3)
        for (int unicode = set > 9; unicode < 2; unicode++) { // the larger sets cost least in plain characters
            struct shuffle_cost cost = shuffle_cost_measure(set, set, unicode);
            ck_assert_int_le(cost.ms, 900);
            ck_assert_int_ge(cost.frames, 15);
            ck_assert_uint_lt(cost.bytes, 60000);
        }
}
END_TEST

START_TEST(the_shuffle_keeps_to_an_area_that_changes)
{
    const struct rect areas[] = {{5, 5, 40, 10}, {0, 1, 400, 110}, {3, 2, 40, 110}, {0, 9, 400, 10}};
    for (int unicode = 0; unicode < 2; unicode++) {
        struct canvas canvas = {.unicode = unicode, .colour = true};
        struct shuffle *shuffle = shuffle_start(55, 1, 40, 10);
        for (size_t i = 0; i < COUNT_OF(areas); i++) {
            canvas_reset(&canvas, 400, 113);
            struct shuffle_places places = shuffle_cost_places(55, areas[i]);
            canvas_fill(&canvas, areas[i], INK_FELT);
            ck_assert(shuffle_draw(shuffle, &canvas, areas[i], &places, (int64_t)i * 200));
            int felt = 0, drawn = 0;
            for (int cell = 0; cell < canvas.cols * canvas.rows; cell++) {
                felt += canvas.cells[cell].style.background != INK_PANEL || canvas.cells[cell].glyph != ' ';
                drawn += canvas.cells[cell].glyph != ' ' || canvas.cells[cell].style.background == INK_BACK;
            }
            ck_assert_int_eq(felt, (intmax_t)areas[i].width * areas[i].height);
            ck_assert_int_gt(drawn, 55);
        }
        shuffle_free(shuffle);
        canvas_free(&canvas);
    }
}
END_TEST

START_TEST(the_deal_leaves_only_the_boneyard_on_the_felt)
{
    struct canvas canvas = {.unicode = true, .colour = true};
    canvas_reset(&canvas, 80, 21);
    canvas_fill(&canvas, canvas.clip, INK_FELT);
    struct shuffle *shuffle = shuffle_start(28, 1, 80, 21);
    struct shuffle_places places = shuffle_cost_places(28, canvas.clip);
    ck_assert(shuffle_draw(shuffle, &canvas, canvas.clip, &places, SHUFFLE_MS - 1));
    int drawn = 0;
    for (int cell = 0; cell < 80 * 21; cell++)
        drawn += canvas.cells[cell].glyph != ' ';
    ck_assert_int_eq(drawn, 56); // 14 bones of four cells
    ck_assert_int_eq(shuffle_arrived(28, SHUFFLE_MS / 2), 0);
    ck_assert_int_eq(shuffle_arrived(28, SHUFFLE_MS - 1), 28);
    shuffle_free(shuffle);
    canvas_free(&canvas);
}
END_TEST

TEST_SUITE(the_deal_leaves_only_the_boneyard_on_the_felt, touching_bones_have_felt_between_them,
           a_large_bone_shows_every_pip_at_any_angle, plain_characters_lean_as_the_bone_does,
           without_colour_a_lit_bone_differs_and_keeps_its_numbers, the_shuffle_is_short_and_light_for_every_set,
           the_shuffle_keeps_to_an_area_that_changes)
