#include "base/memory.h"
#include "layout/rounds.h"
#include "support/suite.h"
#include "tui/board/hand_draw.h"
#include "tui/term/ascii.h"

static const struct settings usual = {0};

// The heaviest bones of a set.
static struct hand_scene scene_of(uint8_t set, int count, int planned)
{
    struct hand_scene scene = {.settings = &usual, .set = set, .count = (uint8_t)count, .planned = (uint8_t)planned};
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
        for (int rows = 3; rows <= 11; rows += 4)
            ck_assert_int_eq(look_at(&scene, 80, rows).pips, bone_pips((uint8_t)bone));
    }
}
END_TEST

START_TEST(a_hand_has_pips_unless_digits_are_asked_for)
{
    struct rules fives = random_round_rules(GAME_FIVES, 6, 2, 0);
    ck_assert_int_eq(hand_draw_height(&fives, 80, 24), 7);
    ck_assert_int_eq(hand_draw_height(&fives, 40, 20), 3);
    struct hand_scene scene = scene_of(6, 13, 0);
    struct seen seen = look_at(&scene, 80, 7);
    ck_assert_int_eq(set_count(seen.bones), 13);
    ck_assert_int_eq(seen.pips, set_pips(seen.bones));
    scene.settings = &(struct settings){.digits = true};
    ck_assert_int_eq(look_at(&scene, 80, 7).pips, 0);
}
END_TEST

START_TEST(thirty_bones_fit_below_nine_trains)
{
    struct rules rules = random_round_rules(GAME_TRAIN, 12, 8, 0);
    int rows = hand_draw_height(&rules, 80, 24);
    ck_assert_int_ge(24 - 4 - rows, 11);
    for (int planned = 0; planned <= 30; planned++) {
        struct hand_scene scene = scene_of(12, 30, planned);
        struct seen seen = look_at(&scene, 80, rows);
        ck_assert_int_eq(set_count(seen.bones), 30);
        ck_assert((strstr(seen.text, "Your train") != NULL) == (planned > 0));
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
        ck_assert_int_le(hand_draw_small(&canvas, 0, 0, width, set_whole((uint8_t)(width % 19)), INK_PANEL), width);
    }
    canvas_reset(&canvas, 80, 1);
    hand_draw_small(&canvas, 0, 0, 12, set_whole(2), INK_PANEL);
    struct buffer text = {0};
    canvas_write_text(&canvas, &text);
    ck_assert_str_eq(buffer_text(&text), "0│0 1│0 +4\n");
    buffer_free(&text);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_key_never_runs_into_a_bone_that_is_not_solid)
{
    static const struct {
        int cols;
        const char *text;
    } hands[] = {{28, "1[12|12] 2[12|11] 3[12|10]"}, {22, " 12|12  12|11  12|10"}};
    struct hand_scene scene = scene_of(12, 3, 0);
    scene.chosen = -1;
    scene.dull = set_whole(12);
    for (size_t i = 0; i < COUNT_OF(hands); i++) {
        struct canvas canvas = {0};
        canvas_reset(&canvas, hands[i].cols, 1);
        hand_draw(&canvas, canvas.clip, &scene);
        char text[32] = "";
        for (int col = 0; col < canvas.cols; col++)
            text[col] = ascii_look_alike(canvas.cells[col].glyph);
        assert_contains(text, hands[i].text);
        canvas_free(&canvas);
    }
}
END_TEST

TEST_SUITE(a_key_never_runs_into_a_bone_that_is_not_solid, every_bone_up_to_double_12_has_its_own_pips,
           a_hand_has_pips_unless_digits_are_asked_for, thirty_bones_fit_below_nine_trains,
           the_chosen_bone_is_always_in_sight_and_pointed_at, up_and_down_move_between_the_train_and_the_spares,
           a_row_of_bones_keeps_to_its_width)
