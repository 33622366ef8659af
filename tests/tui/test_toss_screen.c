// The free table on a clock of the test's own.
#include "base/memory.h"
#include "collide/samples.h"
#include "support/suite.h"
#include "tui/screens/toss/toss_screen.h"

#include <stdlib.h>

struct player {
    struct toss_screen screen;
    struct settings settings;
    struct canvas canvas;
    struct buffer text;
    struct motion *motion;
    int64_t now_ms;
};

static void wait_ms(struct player *player, int ms)
{
    for (int waited = 0; waited < ms; waited += 20)
        toss_table_advance(&player->screen.table, player->now_ms += 20);
}

static bool comes_to_rest(struct player *player)
{
    for (int waits = 0; waits < 100 && !motion_at_rest(player->motion); waits++)
        wait_ms(player, 200);
    return motion_at_rest(player->motion);
}

static struct player *sit_down(uint64_t seed)
{
    struct player *player = memory_allocate(1, sizeof *player);
    player->canvas.unicode = player->canvas.colour = true;
    canvas_reset(&player->canvas, 80, 24);
    player->screen.settings = &player->settings;
    player->screen.seed = seed;
    toss_screen_lay(&player->screen, 80, 24);
    player->motion = &player->screen.table.motion;
    ck_assert(comes_to_rest(player));
    return player;
}

static void leave(struct player *player)
{
    toss_table_free(&player->screen.table);
    canvas_free(&player->canvas);
    buffer_free(&player->text);
    free(player);
}

static void press(struct player *player, int32_t key)
{
    toss_screen_input(&player->screen, (struct input){.kind = INPUT_KEY, .key = key}, player->now_ms);
}

static void mouse(struct player *player, enum input_kind kind, struct vector point)
{
    struct plot plot = plot_fit(NULL, player->screen.table.area, player->motion->table);
    struct vector pixels = plot_to_pixels(&plot, point);
    struct input input = {.kind = kind, .col = (int)pixels.x, .row = (int)pixels.y / 2};
    toss_screen_input(&player->screen, input, player->now_ms);
}

static const char *look(struct player *player, int cols, int rows)
{
    canvas_reset(&player->canvas, cols, rows);
    toss_table_fit(&player->screen.table, toss_screen_area(player->canvas.cols, player->canvas.rows));
    toss_screen_draw(&player->screen, &player->canvas);
    keys_draw_row(toss_keys, &player->screen.screen, &player->canvas);
    buffer_truncate(&player->text, 0);
    canvas_write_text(&player->canvas, &player->text);
    return buffer_text(&player->text);
}

static bool shows_ink(struct player *player, enum ink ink)
{
    look(player, 80, 24);
    for (int i = 80; i < 80 * 22; i++)
        if (player->canvas.cells[i].style.background == ink || player->canvas.cells[i].style.foreground == ink)
            return true;
    return false;
}

// Leaves two bones, and the markers along the bottom.
static struct body *clear_the_table(struct player *player, struct pose first, struct pose second)
{
    while (player->motion->count > TOSS_MARKERS + 2)
        press(player, '-');
    const struct pose poses[] = {sample_degrees(2.2, 5.6, 0), sample_degrees(11.5, 5.8, 0), first, second};
    for (size_t i = 0; i < COUNT_OF(poses); i++)
        player->motion->bodies[i].pose = poses[i];
    return &player->motion->bodies[TOSS_MARKERS];
}

START_TEST(a_new_table_has_nothing_in_contact)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct player *player = sit_down(seed);
        ck_assert_uint_eq(player->motion->count, 12);
        ck_assert(!shows_ink(player, INK_HIGHLIGHT));
        leave(player);
    }
}
END_TEST

START_TEST(keys_drag_turn_and_throw)
{
    struct player *player = sit_down(1);
    struct body *bone = clear_the_table(player, sample_degrees(3, 2, 0), sample_degrees(6.5, 6, 0));
    press(player, K_RIGHT);
    press(player, K_RIGHT);
    press(player, 'x');
    ck_assert(comes_to_rest(player));
    ck_assert_double_eq_tol(bone->pose.centre.x, 4, 0.01);
    ck_assert_double_eq_tol(rotation_angle(bone->pose.rotation), M_PI / 12, 0.01);
    press(player, K_UP);
    press(player, K_UP);
    press(player, K_UP);
    assert_contains(look(player, 80, 24), "Enter throws up;");
    press(player, K_ENTER);
    wait_ms(player, 400);
    assert_contains(look(player, 80, 24), "▲");
    ck_assert(comes_to_rest(player));
    ck_assert_double_gt(bone->pose.centre.y, 0);
    leave(player);
}
END_TEST

START_TEST(the_mouse_throws_only_while_it_moves)
{
    for (int pause_ms = 0; pause_ms <= 400; pause_ms += 400) {
        struct player *player = sit_down(1);
        struct body *bones = clear_the_table(player, sample_degrees(6.5, 6, 0), sample_degrees(2, 2, 90));
        struct vector point = {2, 1.3};
        mouse(player, INPUT_PRESS, point);
        for (int move = 0; move < 10; move++) {
            wait_ms(player, 20);
            point.x += 0.3;
            mouse(player, INPUT_DRAG, point);
        }
        wait_ms(player, pause_ms);
        mouse(player, INPUT_RELEASE, point);
        ck_assert_ptr_null(player->motion->hand.body);
        ck_assert_double_eq_tol(bones[1].velocity.x, pause_ms ? 0 : 15, 2);
        ck_assert(pause_ms ? fabs(bones[1].spin) < 0.01 : bones[1].spin > 1);
        leave(player);
    }
}
END_TEST

START_TEST(the_hit_test_decides_what_lights_up)
{
    struct player *player = sit_down(1);
    struct body *bones = clear_the_table(player, sample_degrees(7, 2, 45), sample_degrees(6, 3, 45));
    ck_assert(!shows_ink(player, INK_HIGHLIGHT));
    press(player, 'h');
    ck_assert(shows_ink(player, INK_HIGHLIGHT) && shows_ink(player, INK_WARNING));
    assert_contains(player->text.bytes, "Boxes that meet: 1. False alarms: 1.");
    press(player, 'h');
    ck_assert(!shows_ink(player, INK_HIGHLIGHT) && shows_ink(player, INK_GOOD));
    assert_contains(player->text.bytes, "0.41 from ");
    press(player, 'h');
    assert_lacks(look(player, 80, 24), "◆");
    bones[1].pose = sample_degrees(6.28, 2.72, 45);
    ck_assert(shows_ink(player, INK_HIGHLIGHT));
    assert_contains(player->text.bytes, "◆");
    leave(player);
}
END_TEST

START_TEST(a_lifted_piece_passes_over_and_is_set_down_clear)
{
    struct player *player = sit_down(1);
    struct body *bones = clear_the_table(player, sample_degrees(5, 2, 0), sample_degrees(7.5, 2, 0));
    press(player, 'l');
    for (int i = 0; i < 4; i++)
        press(player, K_RIGHT);
    ck_assert(comes_to_rest(player));
    ck_assert_double_eq(bones[1].pose.centre.x, 7.5);
    ck_assert_double_gt(sample_worst_contact(player->motion), 0.9);
    press(player, ' ');
    ck_assert_double_eq(sample_worst_contact(player->motion), 0);
    leave(player);
}
END_TEST

START_TEST(a_reshuffle_turns_the_bones_over_unless_motion_is_reduced)
{
    struct player *player = sit_down(1);
    struct vector was = player->motion->bodies[TOSS_MARKERS].pose.centre;
    press(player, 'r');
    ck_assert(shows_ink(player, INK_BACK) && !shows_ink(player, INK_IVORY));
    ck_assert(comes_to_rest(player) && !shows_ink(player, INK_BACK));
    ck_assert_double_ne(player->motion->bodies[TOSS_MARKERS].pose.centre.x, was.x);
    player->settings.reduced_motion = true;
    press(player, 'r');
    ck_assert(!shows_ink(player, INK_BACK));
    leave(player);
}
END_TEST

static void act_at_random(struct player *player, struct rng *rng)
{
    static const int32_t keys[] = {K_LEFT, K_RIGHT, K_UP, K_DOWN, K_TAB, K_BACK_TAB, K_ENTER, ' ', 'z',
                                   'x',    'l',     'g',  'h',    'r',   '+',        '+',     '-'};
    static const int sizes[][2] = {{40, 20}, {80, 24}, {160, 50}, {300, 20}, {40, 110}};
    uint32_t choice = rng_below(rng, 30);
    if (choice < COUNT_OF(keys)) {
        press(player, keys[choice]);
    } else if (choice < 29) {
        struct vector point = vector_along(sample_pose(rng, 8).centre, player->motion->table, 0.5);
        mouse(player, INPUT_PRESS + choice % 3, point);
    } else {
        const int *size = sizes[rng_below(rng, COUNT_OF(sizes))];
        player->settings.reduced_motion = player->canvas.unicode = rng_below(rng, 2);
        assert_contains(look(player, size[0], size[1]), "leave");
    }
    wait_ms(player, (int)rng_below(rng, 60));
}

START_TEST(whatever_is_done_the_table_comes_to_rest_with_every_piece_on_it)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct player *player = sit_down(seed);
        struct rng rng = rng_stream(seed, 1);
        for (int act = 0; act < 200; act++)
            act_at_random(player, &rng);
        ck_assert_msg(comes_to_rest(player), "seed %d, holding on", (int)seed);
        press(player, K_TAB);
        ck_assert_msg(comes_to_rest(player), "seed %d", (int)seed);
        ck_assert_msg(sample_worst_contact(player->motion) < 0.1, "seed %d: %g deep", (int)seed,
                      sample_worst_contact(player->motion));
        leave(player);
    }
}
END_TEST

TEST_SUITE(a_new_table_has_nothing_in_contact, keys_drag_turn_and_throw, the_mouse_throws_only_while_it_moves,
           the_hit_test_decides_what_lights_up, a_lifted_piece_passes_over_and_is_set_down_clear,
           a_reshuffle_turns_the_bones_over_unless_motion_is_reduced,
           whatever_is_done_the_table_comes_to_rest_with_every_piece_on_it)
