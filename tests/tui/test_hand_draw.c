#include "base/memory.h"
#include "base/rng.h"
#include "support/suite.h"
#include "tui/board/hand_draw.h"

static const struct settings usual = {0};

// The heaviest bones of a set.
static struct hand_scene scene_of(uint8_t set, int count, int planned)
{
    struct hand_scene scene = {
        .settings = &usual, .set = set, .count = (uint8_t)count, .planned = (uint8_t)planned, .has_train = planned > 0};
    for (int i = 0; i < count; i++) {
        scene.bones[i] = (uint8_t)(bones_in_set(set) - 1 - i);
        scene.first[i] = bone_high(scene.bones[i]);
    }
    return scene;
}

struct seen {
    struct bone_set bones;
    int pips, pointers;
    char text[4096];
};

static struct seen look_at(const struct hand_scene *scene, int cols, int rows)
{
    struct canvas canvas = {.unicode = true};
    canvas_reset(&canvas, cols, rows);
    hand_draw(&canvas, canvas.clip, scene);
    struct seen seen = {0};
    for (int i = 0; i < cols * rows; i++) {
        if (canvas.spots[i].kind == SPOT_BONE)
            set_add(&seen.bones, (uint8_t)canvas.spots[i].value);
        seen.pips += canvas.cells[i].glyph == U'●';
        seen.pointers += canvas.cells[i].glyph == U'▶' || canvas.cells[i].glyph == U'◀';
    }
    struct buffer text = {0};
    canvas_write_text(&canvas, &text);
    strlcpy(seen.text, buffer_text(&text), sizeof seen.text);
    buffer_free(&text);
    canvas_free(&canvas);
    return seen;
}

START_TEST(every_bone_up_to_double_12_has_its_own_pips)
{
    for (int bone = 0; bone < bones_in_set(12); bone++) {
        struct hand_scene scene = scene_of(12, 1, 0);
        scene.bones[0] = (uint8_t)bone;
        scene.first[0] = bone_low((uint8_t)bone);
        for (int rows = 5; rows <= 11; rows += 2)
            ck_assert_int_eq(look_at(&scene, 80, rows).pips, bone_pips((uint8_t)bone));
    }
}
END_TEST

START_TEST(a_hand_has_pips_unless_digits_are_asked_for)
{
    struct hand_scene scene = scene_of(6, 10, 0);
    struct seen seen = look_at(&scene, 80, 9);
    ck_assert_int_eq(set_count(seen.bones), 10);
    ck_assert_int_eq(seen.pips, set_pips(seen.bones));
    scene.settings = &(struct settings){.digits = true};
    ck_assert_int_eq(look_at(&scene, 80, 9).pips, 0);
}
END_TEST

START_TEST(thirty_bones_fit_below_nine_trains)
{

    for (int planned = 0; planned <= 30; planned++) {
        struct hand_scene scene = scene_of(12, 30, planned);
        struct seen seen = look_at(&scene, 80, 9);
        ck_assert_int_eq(set_count(seen.bones), 30);
        ck_assert((strstr(seen.text, "Train") != NULL) == (planned > 0));
        ck_assert((strstr(seen.text, "Spare") != NULL) == (planned > 0 && planned < 30));
    }
}
END_TEST

START_TEST(the_chosen_bone_is_always_in_sight_and_pointed_at)
{
    static const int counts[] = {1, 7, 12, 30, 150}, sizes[][2] = {{40, 3}, {80, 7}, {160, 12}};
    for (size_t i = 0; i < COUNT_OF(counts) * COUNT_OF(sizes) * 2; i++) {
        int count = counts[i % COUNT_OF(counts)];
        const int *size = sizes[i % COUNT_OF(sizes)];
        struct hand_scene scene = scene_of(18, count, i % 2 == 0 ? 0 : count / 3);
        for (scene.chosen = 0; scene.chosen < count; scene.chosen += 1 + count / 40) {
            struct seen seen = look_at(&scene, size[0], size[1]);
            ck_assert(set_has(seen.bones, scene.bones[scene.chosen]));
            ck_assert_msg(seen.pointers == 2, "%s", seen.text);
            ck_assert((set_count(seen.bones) < count) == (strstr(seen.text, "↑") || strstr(seen.text, "↓")));
        }
    }
}
END_TEST

START_TEST(up_and_down_move_between_the_train_and_the_spares)
{
    struct hand_scene scene = scene_of(12, 8, 6);
    struct rect area = {0, 0, 80, 5};
    scene.chosen = 4;
    ck_assert_int_eq(hand_scene_neighbour(area, &scene, -1), 4);
    ck_assert_int_eq(hand_scene_neighbour(area, &scene, 1), 7);
    scene.chosen = 7;
    ck_assert_int_eq(hand_scene_neighbour(area, &scene, -1), 1);
}
END_TEST

START_TEST(a_row_of_bones_keeps_to_its_width)
{
    struct canvas canvas = {.unicode = true};
    for (int width = 0; width < 60; width++) {
        canvas_reset(&canvas, 80, 1);
        ck_assert_int_le(hand_draw_small(&canvas, (struct rect){0, 0, width, 1}, set_whole((uint8_t)(width % 19)), 5),
                         width);
    }
    canvas_reset(&canvas, 80, 1);
    hand_draw_small(&canvas, (struct rect){0, 0, 12, 1}, set_whole(2), 3);
    struct buffer text = {0};
    canvas_write_text(&canvas, &text);
    ck_assert_str_eq(buffer_text(&text), "0│0 1│0 +4\n");
    buffer_free(&text);
    canvas_free(&canvas);
}
END_TEST

static bool is_bone(const struct canvas *canvas, int col, int row)
{
    return canvas_spot_at(canvas, col, row).kind == SPOT_BONE;
}

// A pip has some of its bone on every side, if only the sliver of an edge.
static bool has_margin(const struct canvas *canvas, int col, int row)
{
    return row > 0 && row + 1 < canvas->rows && is_bone(canvas, col - 1, row) && is_bone(canvas, col + 1, row) &&
           (is_bone(canvas, col, row - 1) || canvas->cells[(row - 1) * canvas->cols + col].glyph == U'▂') &&
           (is_bone(canvas, col, row + 1) || canvas->cells[(row + 1) * canvas->cols + col].glyph == U'▆');
}

START_TEST(keys_keep_off_the_bones_and_pips_off_the_edges)
{
    struct canvas canvas = {.unicode = true, .colour = true};
    struct rng rng = {1};
    for (int run = 0; run < 600; run++) {
        int count = 1 + (int)rng_below(&rng, 16), keys = 0;
        struct hand_scene scene = scene_of((uint8_t)(6 + 3 * (run % 3)), count, run % 4 == 0 ? count / 2 : 0);
        scene.chosen = (int)rng_below(&rng, (uint32_t)count);
        canvas_reset(&canvas, 40 + (int)rng_below(&rng, 100), 4 + (int)rng_below(&rng, 9));
        hand_draw(&canvas, canvas.clip, &scene);
        for (int i = 0; i < canvas.cols * canvas.rows; i++) {
            int col = i % canvas.cols, row = i / canvas.cols;
            uint32_t glyph = canvas.cells[i].glyph;
            bool is_key = glyph >= '0' && glyph <= '9' && !is_bone(&canvas, col, row);
            keys += is_key;
            ck_assert(glyph != U'●' || has_margin(&canvas, col, row));
            for (int near = 0; is_key && near < 9; near++)
                ck_assert(!is_bone(&canvas, col + near % 3 - 1, row + near / 3 - 1));
        }
        ck_assert_int_ge(keys, MIN(count, 10));
    }
    canvas_free(&canvas);
}
END_TEST

// The cells of the first bone.
static int bone_size(const struct hand_scene *scene, int cols, int rows)
{
    struct canvas canvas = {.unicode = true, .colour = true};
    canvas_reset(&canvas, cols, rows);
    hand_draw(&canvas, canvas.clip, scene);
    int cells = 0;
    for (int i = 0; i < cols * rows; i++)
        cells += canvas.spots[i].kind == SPOT_BONE && canvas.spots[i].value == scene->bones[0];
    canvas_free(&canvas);
    return cells;
}

START_TEST(bones_keep_their_size_as_the_hand_and_its_plan_shrink)
{
    for (int run = 0; run < 60; run++) {
        int cols = 40 + run * 2, rows = 4 + run % 8, most = 7 + run % 9, size = 0;
        for (int count = most; count > 0; count--) {
            struct hand_scene scene = scene_of(run % 2 == 0 ? 6 : 12, count, run % 2 * (count * 5 % (count + 1)));
            scene.most = (uint8_t)most;
            scene.has_train = run % 2 == 1;
            size = size > 0 ? size : bone_size(&scene, cols, rows);
            ck_assert_int_eq(bone_size(&scene, cols, rows), size);
        }
    }
}
END_TEST

TEST_SUITE(keys_keep_off_the_bones_and_pips_off_the_edges, bones_keep_their_size_as_the_hand_and_its_plan_shrink,
           every_bone_up_to_double_12_has_its_own_pips, a_hand_has_pips_unless_digits_are_asked_for,
           thirty_bones_fit_below_nine_trains, the_chosen_bone_is_always_in_sight_and_pointed_at,
           up_and_down_move_between_the_train_and_the_spares, a_row_of_bones_keeps_to_its_width)
