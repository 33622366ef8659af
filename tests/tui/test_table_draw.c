#include "base/memory.h"
#include "layout/audit.h"
#include "layout/layout_family.h"
#include "layout/rounds.h"
#include "support/suite.h"
#include "tui/felt/table_draw.h"

#include <stdlib.h>
#include <sys/param.h>

struct bench {
    struct random_round round;
    struct settings settings;
    struct naming naming;
    struct table_scene scene;
    struct canvas canvas;
    struct buffer text;
};

static struct bench *bench_new(struct rules rules, uint64_t seed)
{
    struct bench *bench = memory_allocate(1, sizeof *bench);
    random_round_deal(&bench->round, &rules, seed);
    static const char *const names[] = {"North", "East", "South", "West", "Five", "Six", "Seven", "Eight"};
    bench->naming.you = NO_SEAT;
    for (uint8_t seat = 0; seat < rules.players; seat++)
        strlcpy(bench->naming.names[seat].text, names[seat], NAME_SIZE);
    bench->scene = (struct table_scene){.position = &bench->round.referee.position,
                                        .history = &bench->round.history,
                                        .settings = &bench->settings,
                                        .naming = &bench->naming,
                                        .slide = 1};
    bench->canvas = (struct canvas){.unicode = true, .colour = true};
    return bench;
}

static void bench_free(struct bench *bench)
{
    canvas_free(&bench->canvas);
    buffer_free(&bench->text);
    free(bench);
}

static const char *bench_draw(struct bench *bench, int cols, int rows)
{
    struct layout *layout = layout_new();
    canvas_reset(&bench->canvas, cols, rows);
    table_draw(layout, &bench->canvas, bench->canvas.clip, &bench->scene);
    layout_free(layout);
    buffer_truncate(&bench->text, 0);
    canvas_write_text(&bench->canvas, &bench->text);
    return buffer_text(&bench->text);
}

static struct move play_of(uint8_t near, uint8_t far, uint8_t end)
{
    return move_play(bone_of(near, far), near, end);
}

// Lays a bone whoever holds it: the felt knows nothing of hands.
static void bench_lay(struct bench *bench, uint8_t near, uint8_t far, uint8_t end)
{
    struct position *position = &bench->round.referee.position;
    history_add(&bench->round.history, position->turn, play_of(near, far, end));
    position_apply(position, play_of(near, far, end));
}

// The first cell with that background, or -1.
static int bench_find(const struct bench *bench, enum ink background)
{
    for (int i = 0; i < bench->canvas.cols * bench->canvas.rows; i++)
        if (bench->canvas.cells[i].style.background == background)
            return i;
    return -1;
}

static const char *bench_audit(struct bench *bench)
{
    struct layout *layout = layout_new();
    struct layout_size size = {
        .cols = bench->canvas.cols, .rows = bench->canvas.rows, .digits = bench->settings.digits};
    const char *fault = audit_table(&bench->canvas, layout_picture(layout, bench->scene.history, size),
                                    bench->scene.position, bench->scene.history);
    layout_free(layout);
    return fault == NULL ? "" : fault;
}

START_TEST(a_bone_slides_to_where_its_ghost_was)
{
    struct bench *bench = bench_new(random_round_rules(GAME_DRAW, 6, 2, 0), 0);
    bench_lay(bench, 6, 6, NO_END);
    struct move move = play_of(6, 2, 1);
    bench->scene.preview = &move;
    bench_draw(bench, 80, 12);
    int ghost = bench_find(bench, INK_GHOST);
    ck_assert_int_ge(ghost, 0);
    ck_assert(bench->canvas.spots[ghost].kind == SPOT_END && bench->canvas.spots[ghost].value == 1);

    bench->canvas.colour = false;
    assert_contains(bench_draw(bench, 80, 12), "░");
    ck_assert_int_eq(bench->canvas.cells[ghost].style.background, INK_FELT);

    bench->scene.preview = NULL;
    bench_lay(bench, 6, 2, 1);
    bench->scene.slide = 0.3F;
    bench_draw(bench, 80, 12);
    ck_assert_int_ne(bench_find(bench, INK_IVORY_FRESH), ghost);
    bench->scene.slide = 1;
    bench_draw(bench, 80, 12);
    ck_assert_int_eq(bench_find(bench, INK_IVORY_FRESH), ghost);
    bench_free(bench);
}
END_TEST

START_TEST(every_preview_shows_its_end_and_its_bone)
{
    static const enum game games[] = {GAME_DRAW, GAME_FIVES, GAME_CHICKENFOOT, GAME_TRAIN};
    for (uint64_t seed = 0; seed < 16; seed++) {
        struct bench *bench = bench_new(random_round_rules(games[seed % COUNT_OF(games)], 9, 4, 9), seed);
        while (random_round_play(&bench->round) && bench->scene.position->phase == PHASE_PLAYING) {
            struct move move = random_round_choose(&bench->round);
            if (move.kind != MOVE_PLAY)
                continue;
            bench->scene.preview = &move;
            const char *text = seed < 8 ? bench_draw(bench, 80, 12) : bench_draw(bench, 40, 10);
            bench->scene.preview = NULL;
            ck_assert_msg(bench_find(bench, INK_GHOST) >= 0 && bench_find(bench, INK_HIGHLIGHT) >= 0, "%s", text);
        }
        bench_free(bench);
    }
}
END_TEST

START_TEST(a_preview_that_does_not_fit_says_its_end_and_moves_nothing)
{
    struct bench *bench = bench_new(random_round_rules(GAME_DRAW, 6, 2, 0), 0);
    bench_lay(bench, 6, 6, NO_END);
    static const uint8_t numbers[] = {6, 0, 1, 2, 3, 4, 5, 0, 2, 4, 1};
    bool stray = false;
    for (size_t i = 1; i < COUNT_OF(numbers) && !stray; i++) {
        bench_draw(bench, 80, 12);
        int last = bench_find(bench, INK_IVORY_FRESH);
        struct move move = play_of(numbers[i - 1], numbers[i], 1);
        bench->scene.preview = &move;
        stray = strstr(bench_draw(bench, 80, 12), " goes on b") != NULL;
        ck_assert_int_eq(bench_find(bench, INK_IVORY_FRESH), last);
        bench->scene.preview = NULL;
        bench_lay(bench, numbers[i - 1], numbers[i], 1);
    }
    ck_assert(stray);
    bench_free(bench);
}
END_TEST

START_TEST(nine_trains_fit_with_their_marks)
{
    struct rules rules = random_round_rules(GAME_TRAIN, 12, 8, 0);
    rules.opening_chain = false;
    struct bench *bench = bench_new(rules, 0);
    bench_lay(bench, 12, 3, 0);
    bench_lay(bench, 3, 3, 0);
    bench->round.referee.position.train.marked = 1 << 2;
    bench->round.referee.position.scores[7] = 123;
    bench->scene.away = 1 << 3;
    for (int cols = 40; cols <= 80; cols += 40) {
        const char *text = bench_draw(bench, cols, 10);
        static const char *const parts[] = {"1 North", "8 Eight", "m Mexican", "4 West", "away", "▸"};
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            assert_contains(text, parts[i]);
        assert_contains(text, cols == 80 ? "123 pts" : "✓3");
        assert_contains(text, cols == 80 ? "✓cover 3" : " 12");
        ck_assert(strstr(text, "3 South") < strstr(text, "▇▄▆") && strstr(text, "▇▄▆") < strstr(text, "away"));
        ck_assert_int_eq(canvas_spot_at(&bench->canvas, cols - 1, 9).value, 8);
    }
    bench_free(bench);
}
END_TEST

START_TEST(all_42_ends_of_chickenfoot_fit_the_smallest_table)
{
    struct rules rules = random_round_rules(GAME_CHICKENFOOT, 18, 2, 90);
    rules.arms = 6;
    struct bench *bench = bench_new(rules, 0);
    const struct position *position = bench->scene.position;
    assert_contains(bench_draw(bench, 40, 10), "18-18 needs 6 arms");
    for (uint8_t arm = 0; arm < 6; arm++)
        bench_lay(bench, 18, (uint8_t)(17 - arm), arm);
    // Each foot's first toe leads to the next double; the last few must reach back for their numbers.
    for (int number = 17; number >= 0; number--) {
        bench_lay(bench, (uint8_t)number, (uint8_t)number, 0);
        for (int far = number + 18; position->foot.owed > 0; far--)
            if (!set_has(position->played, bone_of((uint8_t)number, (uint8_t)(far % 19))))
                bench_lay(bench, (uint8_t)number, (uint8_t)(far % 19), position->foot.end);
        if (number == 1)
            assert_contains(bench_draw(bench, 40, 10), "40 ends");
    }
    ck_assert_int_eq(position->end_count, MAX_ENDS);
    assert_contains(bench_draw(bench, 40, 10), "ap");
    ck_assert_str_eq(bench_audit(bench), "");
    bench_free(bench);
}
END_TEST

START_TEST(a_double_asks_for_cover_only_once_the_opening_is_over)
{
    struct bench *bench = bench_new(random_round_rules(GAME_TRAIN, 12, 4, 0), 0);
    struct position *position = &bench->round.referee.position;
    uint8_t own = position->turn;
    bench_lay(bench, 12, 3, own);
    bench_lay(bench, 3, 3, own);
    ck_assert(position->train.opening_left > 0 && position->train.bare_count == 1);
    ck_assert_ptr_null(strstr(bench_draw(bench, 80, 12), "cover"));
    position->train.opening_left = 0;
    assert_contains(bench_draw(bench, 80, 12), "cover");
    bench_free(bench);
}
END_TEST

START_TEST(each_train_says_what_it_needs_and_whether_you_may_play_there)
{
    struct rules rules = random_round_rules(GAME_TRAIN, 12, 4, 0);
    rules.opening_chain = false;
    struct bench *bench = bench_new(rules, 0);
    for (uint8_t end = 0; end < 5; end++)
        bench_lay(bench, 12, (uint8_t)(end + 1), end);
    bench->round.referee.position.train.marked = 1 << 2;
    for (uint8_t turn = 0; turn < 4; turn++) {
        bench->round.referee.position.turn = turn;
        const char *text = turn % 2 == 0 ? bench_draw(bench, 80, 11) : bench_draw(bench, 128, 25);
        static const char *const parts[] = {"✓needs 1", " needs 2", "✓needs 3", " needs 4", "✓needs 5", "open", "▇"};
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            assert_contains(text, parts[i]);
    }
    bench_free(bench);
}
END_TEST

START_TEST(a_drawn_bone_leaves_the_boneyard_for_its_seat)
{
    struct bench *bench = bench_new(random_round_rules(GAME_DRAW, 6, 2, 0), 0);
    struct position *position = &bench->round.referee.position;
    bench_lay(bench, 6, 6, NO_END);
    bench->scene.boneyard = true;
    bench->scene.seats[position->turn] = (struct rect){0, 0, 4, 1};
    assert_contains(bench_draw(bench, 100, 24), "Boneyard 14");
    int pile = bench_find(bench, INK_BACK);
    history_add(&bench->round.history, position->turn, (struct move){.kind = MOVE_DRAW});
    position_apply(position, (struct move){.kind = MOVE_DRAW});
    bench->scene.slide = 0.9F;
    assert_contains(bench_draw(bench, 100, 24), "Boneyard 13");
    ck_assert_int_lt(bench_find(bench, INK_BACK), 400);
    bench->scene.slide = 1;
    bench_draw(bench, 100, 24);
    ck_assert_int_ge(bench_find(bench, INK_BACK), pile);
    bench_free(bench);
}
END_TEST

START_TEST(signed_bones_say_who_played_them)
{
    struct bench *bench = bench_new(random_round_rules(GAME_DRAW, 6, 2, 0), 0);
    bench->settings.digits = bench->scene.signed_bones = true;
    bool north_leads = bench->scene.position->turn == 0;
    bench_lay(bench, 6, 5, NO_END);
    bench_lay(bench, 5, 2, 1);
    assert_contains(bench_draw(bench, 80, 12), north_leads ? "6 N 5   5 E 2" : "6 E 5   5 N 2");
    bench_free(bench);
}
END_TEST

START_TEST(the_last_bone_is_boxed_where_it_has_no_colour)
{
    struct bench *bench = bench_new(random_round_rules(GAME_DRAW, 6, 2, 0), 0);
    bench->settings.digits = true;
    bench_lay(bench, 6, 5, NO_END);
    bench_lay(bench, 5, 2, 1);
    ck_assert_ptr_null(strstr(bench_draw(bench, 80, 12), "┌"));
    bench->canvas.one_ivory = true;
    assert_contains(bench_draw(bench, 80, 12), " 6 │ 5 │ 5 ┃ 2 │ b");
    assert_contains(bench_draw(bench, 80, 12), "┌───────┐");
    bench_free(bench);
}
END_TEST

// Plays double after double on end a, each with its toes, until the engine's first arm has that many feet.
static void bench_grow_feet(struct bench *bench, uint8_t feet)
{
    const struct position *position = bench->scene.position;
    for (uint8_t arm = 0; arm < 4; arm++)
        bench_lay(bench, 12, (uint8_t)(11 - arm), arm);
    for (uint8_t number = 11; number > 11 - feet; number--) {
        bench_lay(bench, number, number, 0);
        for (uint8_t far = (uint8_t)(number - 1); position->foot.owed > 0; far--)
            bench_lay(bench, number, far, position->foot.end);
    }
}

START_TEST(a_list_is_centred_and_shows_each_ends_newest_bones)
{
    struct bench *bench = bench_new(random_round_rules(GAME_CHICKENFOOT, 12, 2, 0), 0);
    bench_grow_feet(bench, 6);
    bench_lay(bench, 10, 1, 1);
    bench_lay(bench, 1, 0, 1);
    ck_assert_ptr_null(strstr(bench_draw(bench, 80, 13), "16 ends"));
    ck_assert_str_eq(bench_audit(bench), "");
    assert_contains(bench_draw(bench, 80, 12), "16 ends");
    ck_assert_str_eq(bench_audit(bench), "");
    assert_contains(bench_draw(bench, 120, 10), " 12│10   10│ 1   1 ┃ 0   b");
    int left = 120, right = 0;
    for (int i = 0; i < 120 * 10; i++)
        if (bench->canvas.spots[i].kind == SPOT_END) {
            left = MIN(left, i % 120);
            right = MAX(right, i % 120);
        }
    ck_assert(abs(left + right - 120) <= 24);
    bench_free(bench);
}
END_TEST

START_TEST(the_audit_notices_a_wrong_cell)
{
    struct bench *bench = bench_new(random_round_rules(GAME_DRAW, 6, 2, 0), 0);
    bench->settings.digits = true;
    bench_lay(bench, 6, 5, NO_END);
    bench_draw(bench, 80, 12);
    ck_assert_str_eq(bench_audit(bench), "");
    bench->canvas.cells[bench_find(bench, INK_IVORY_FRESH) + 1].glyph = '4';
    ck_assert_str_eq(bench_audit(bench), "a bone cannot be read");
    bench_lay(bench, 3, 2, 1);
    bench_draw(bench, 80, 12);
    assert_contains(bench_audit(bench), "by the matching half");
    bench_free(bench);
}
END_TEST

START_TEST(the_arms_are_listed_whole)
{
    struct bench *bench = bench_new(random_round_rules(GAME_FIVES, 6, 2, 0), 0);
    bench_lay(bench, 6, 5, NO_END);
    bench_lay(bench, 5, 5, 1);
    bench_lay(bench, 5, 1, 1);
    bench_lay(bench, 5, 0, 3);
    table_list_arms(&bench->scene, &bench->text);
    ck_assert_str_eq(buffer_text(&bench->text), "The first bone is 6-5.\n\nEnd a: no bones yet\n\n"
                                                "End b, from 6-5:\n5-5 5-1\n\nEnd c: no bones yet\n\n"
                                                "End d, from 5-5:\n5-0\n");
    bench_free(bench);
}
END_TEST

START_TEST(an_area_that_is_too_small_is_not_drawn_outside)
{
    static const enum game games[] = {GAME_FIVES, GAME_CHICKENFOOT, GAME_TRAIN};
    struct layout *layout = layout_new();
    for (uint64_t seed = 0; seed < 18; seed++) {
        struct bench *bench = bench_new(random_round_rules(games[seed % COUNT_OF(games)], 12, 4, 0), seed);
        for (int play = 0; play < 12; play++)
            random_round_play(&bench->round);
        struct rect area = {1, 1, 2 * (int)seed, (int)seed % 7};
        canvas_reset(&bench->canvas, 40, 10);
        table_draw(layout, &bench->canvas, area, &bench->scene);
        int drawn = 0;
        for (int i = 0; i < 400; i++)
            drawn += bench->canvas.cells[i].style.background != INK_PANEL;
        ck_assert_int_eq(drawn, (intmax_t)area.width * area.height);
        bench_free(bench);
    }
    layout_free(layout);
}
END_TEST

TEST_SUITE(a_double_asks_for_cover_only_once_the_opening_is_over,
           each_train_says_what_it_needs_and_whether_you_may_play_there, a_drawn_bone_leaves_the_boneyard_for_its_seat,
           signed_bones_say_who_played_them, the_last_bone_is_boxed_where_it_has_no_colour,
           a_list_is_centred_and_shows_each_ends_newest_bones, a_bone_slides_to_where_its_ghost_was,
           every_preview_shows_its_end_and_its_bone, a_preview_that_does_not_fit_says_its_end_and_moves_nothing,
           nine_trains_fit_with_their_marks, all_42_ends_of_chickenfoot_fit_the_smallest_table,
           the_audit_notices_a_wrong_cell, the_arms_are_listed_whole, an_area_that_is_too_small_is_not_drawn_outside)
