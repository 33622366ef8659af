#include "base/memory.h"
#include "layout/boneyard.h"
#include "layout/layout.h"
#include "layout/rounds.h"
#include "layout/sweep.h"
#include "layout/trick_layout.h"
#include "support/suite.h"

#include <stdlib.h>

static const struct layout_size small_table = {.cols = 80, .rows = 12};

static struct random_round *deal(enum game game, int set, int players, int hand, uint64_t seed)
{
    struct rules rules = random_round_rules(game, set, players, hand);
    struct random_round *round = memory_allocate(1, sizeof *round);
    random_round_deal(round, &rules, seed);
    return round;
}

START_TEST(the_guarantees_hold_on_the_drawn_cells)
{
    struct buffer report = {0};
    for (uint64_t seed = 0; seed < 225; seed++)
        if (!sweep_round(seed, &report))
            ck_abort_msg("%.3500s", buffer_text(&report));
    buffer_free(&report);
}
END_TEST

START_TEST(the_picture_follows_from_the_history_and_size_alone)
{
    static const enum game games[] = {GAME_DRAW, GAME_FIVES, GAME_CHICKENFOOT, GAME_TRAIN};
    struct layout *kept = layout_new(), *resized = layout_new();
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct random_round *round = deal(games[seed % COUNT_OF(games)], 9, 4, 9, seed);
        while (random_round_play(round)) {
            const struct picture *one = layout_picture(kept, &round->history, small_table);
            layout_picture(resized, &round->history, (struct layout_size){.cols = 121, .rows = 31});
            const struct picture *other = layout_picture(resized, &round->history, small_table);
            ck_assert(picture_stays_in(one, other) && picture_stays_in(other, one));
        }
        free(round);
    }
    layout_free(kept);
    layout_free(resized);
}
END_TEST

START_TEST(an_undone_play_is_forgotten)
{
    struct random_round *round = deal(GAME_DRAW, 6, 2, 0, 4);
    struct layout *layout = layout_new();
    ck_assert(random_round_play(round) && random_round_play(round));
    uint16_t turns = round->history.count;
    struct picture before = *layout_picture(layout, &round->history, small_table);
    ck_assert(random_round_play(round));
    ck_assert_int_eq(layout_picture(layout, &round->history, small_table)->count, 3);
    round->history.count = turns;
    ck_assert(picture_stays_in(layout_picture(layout, &round->history, small_table), &before));
    layout_free(layout);
    free(round);
}
END_TEST

struct rates {
    int plays, moved, folded_rounds;
};

// Also checks that a bone lands where its preview was, and that a preview is refused only when bones must move.
static void watch_round(struct random_round *round, struct layout_size size, struct rates *rates)
{
    struct layout *layout = layout_new(), *behind = layout_new();
    struct picture before = *layout_picture(behind, &round->history, size), previewed;
    while (random_round_play(round)) {
        round->history.count--; // the draws before a play decide whether it ends the round
        layout_picture(behind, &round->history, size);
        round->history.count++;
        bool shown = layout_preview(behind, round->last, &previewed);
        const struct picture *after = layout_picture(layout, &round->history, size);
        ck_assert(shown == (after->relaid == before.relaid));
        ck_assert(!shown || (picture_stays_in(&before, after) && picture_stays_in(after, &previewed)));
        rates->plays++;
        rates->moved += !picture_stays_in(&before, after);
        before = *layout_picture(behind, &round->history, size);
    }
    rates->folded_rounds += before.folded > 0;
    layout_free(layout);
    layout_free(behind);
}

static struct rates measure(enum game game, struct layout_size size, int rounds)
{
    struct rates rates = {0};
    for (int seed = 0; seed < rounds; seed++) {
        struct random_round *round = deal(game, 6, seed % 4 < 2 ? 0 : 4, 0, (uint64_t)seed);
        watch_round(round, size, &rates);
        free(round);
    }
    return rates;
}

START_TEST(bones_seldom_move_and_seldom_fold_at_80x12)
{
    for (int game = 0; game < GAME_TRAIN; game++) {
        if (game == GAME_CUBAN)
            continue;
        struct rates rates = measure((enum game)game, small_table, 40);
        ck_assert_int_le(rates.moved, rates.plays / 8);
        ck_assert_int_le(rates.folded_rounds, game == GAME_FIVES ? 4 : 0);
    }
}
END_TEST

START_TEST(no_double_six_line_folds_at_120x30)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct random_round *round = deal(seed % 4 < 2 ? GAME_FIVES : GAME_DRAW, 6, 4, 7, seed);
        struct rates rates = {0};
        watch_round(round, (struct layout_size){.cols = 120, .rows = 30}, &rates);
        ck_assert_int_eq(rates.folded_rounds, 0);
        free(round);
    }
}
END_TEST

START_TEST(a_roomy_table_has_pips_and_a_full_one_digits)
{
    struct random_round *round = deal(GAME_PARTNERS, 6, 4, 0, 2);
    struct layout *layout = layout_new();
    ck_assert(random_round_play(round));
    ck_assert(layout_picture(layout, &round->history, small_table)->pips);
    ck_assert(
        !layout_picture(layout, &round->history, (struct layout_size){.cols = 80, .rows = 12, .digits = true})->pips);
    while (random_round_play(round))
        continue;
    ck_assert_int_gt(set_count(round->referee.position.played), 15);
    ck_assert(!layout_picture(layout, &round->history, small_table)->pips);
    ck_assert(layout_picture(layout, &round->history, (struct layout_size){.cols = 160, .rows = 33})->pips);
    layout_free(layout);
    free(round);
}
END_TEST

// The table is wide enough for the line to stay straight.
START_TEST(doubles_lie_across_except_in_matador)
{
    struct layout *layout = layout_new();
    for (uint64_t seed = 0; seed < 20; seed++) {
        bool matador = seed % 4 < 2;
        struct random_round *round = deal(matador ? GAME_MATADOR : GAME_DRAW, 6, 2, 0, seed);
        while (random_round_play(round))
            continue;
        const struct picture *picture =
            layout_picture(layout, &round->history, (struct layout_size){.cols = 1000, .rows = 30});
        for (const struct piece *piece = picture->pieces; piece < picture->pieces + picture->count; piece++)
            ck_assert(piece->upright == (bone_is_double(piece->bone) && !matador));
        free(round);
    }
    layout_free(layout);
}
END_TEST

START_TEST(chickenfoot_is_seldom_a_list)
{
    static const struct {
        struct layout_size size;
        int least_percent;
    } tables[] = {{{.cols = 80, .rows = 12}, 97}, {{.cols = 40, .rows = 10}, 90}, {{.cols = 160, .rows = 33}, 100}};
    struct layout *layout = layout_new();
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        int plays = 0, drawn = 0;
        for (uint64_t seed = 0; seed < 30; seed++) {
            struct random_round *round = deal(GAME_CHICKENFOOT, 9, 4, 0, seed);
            for (; random_round_play(round); plays++) {
                const struct picture *picture = layout_picture(layout, &round->history, tables[i].size);
                ck_assert(picture->form != PICTURE_END_LIST || round->referee.position.end_count >= 10);
                drawn += picture->form != PICTURE_END_LIST;
            }
            free(round);
        }
        ck_assert_int_ge(100 * drawn / plays, tables[i].least_percent);
    }
    layout_free(layout);
}
END_TEST

START_TEST(a_bone_lands_in_rows_of_feet_where_its_preview_was)
{
    struct layout *layout = layout_new();
    int previews = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct random_round *round = deal(GAME_CHICKENFOOT, 9, 4, 0, seed);
        struct layout_size size = seed % 2 == 0 ? small_table : (struct layout_size){.cols = 40, .rows = 10};
        struct picture before = *layout_picture(layout, &round->history, size), previewed;
        while (random_round_play(round)) {
            bool shown = layout_preview(layout, round->last, &previewed);
            const struct picture *after = layout_picture(layout, &round->history, size);
            if (before.form == PICTURE_FOOT_ROWS) {
                ck_assert(shown == (after->relaid == before.relaid));
                ck_assert(!shown || (picture_stays_in(&before, after) && picture_stays_in(after, &previewed)));
                previews += shown;
            }
            before = *after;
        }
        free(round);
    }
    ck_assert_int_gt(previews, 100);
    layout_free(layout);
}
END_TEST

static struct random_round *finish(enum game game, int set, int players, uint64_t seed)
{
    struct random_round *round = deal(game, set, players, 0, seed);
    while (random_round_play(round))
        continue;
    return round;
}

START_TEST(a_finished_line_lies_in_the_middle)
{
    enum { ROUNDS = 200 };
    struct layout *layout = layout_new();
    int centred = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
        struct layout_size size = {.cols = 80 + seed * 7 % 81, .rows = 12 + seed * 5 % 23};
        struct random_round *round = finish(seed % 4 < 2 ? GAME_DRAW : GAME_PARTNERS, 6, 0, (uint64_t)seed);
        centred += picture_offset(layout_picture(layout, &round->history, size), size) <= 0.1;
        free(round);
    }
    ck_assert_int_ge(centred, ROUNDS * 95 / 100);
    layout_free(layout);
}
END_TEST

START_TEST(four_players_trains_fold_a_tenth_at_most_at_130x25)
{
    struct layout *layout = layout_new();
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct random_round *round = finish(GAME_TRAIN, 12, 4, seed);
        const struct picture *picture =
            layout_picture(layout, &round->history, (struct layout_size){.cols = 130, .rows = 25});
        ck_assert_int_eq(picture->form, PICTURE_TRAIN_SIDES);
        ck_assert_int_le(picture->folded, set_count(round->referee.position.played) / 10);
        free(round);
    }
    layout_free(layout);
}
END_TEST

START_TEST(a_larger_table_never_folds_more_of_the_trains)
{
    struct layout *layout = layout_new();
    for (uint64_t seed = 0; seed < 14; seed++) {
        struct random_round *round = finish(GAME_TRAIN, 12, 2 + (int)(seed % 7), seed);
        struct rng rng = rng_stream(seed, 3);
        int folded = MAX_BONES;
        for (struct layout_size size = {.cols = 40, .rows = 10}; folded > 0;) {
            int now = layout_picture(layout, &round->history, size)->folded;
            ck_assert_msg(now <= folded, "round %ju at %dx%d", (uintmax_t)seed, size.cols, size.rows);
            folded = now;
            *(rng_below(&rng, 6) == 0 ? &size.rows : &size.cols) += 1;
        }
        free(round);
    }
    layout_free(layout);
}
END_TEST

static void assert_trick_places(const struct position *position, struct layout_size size)
{
    struct picture picture;
    trick_picture(position, size, &picture);
    for (uint8_t seat = 0; seat < position->rules.players; seat++) {
        struct rect place = picture.owners[seat];
        bool is_sound = place.col >= 0 && place.row >= 0 && place.col + place.width <= size.cols &&
                        place.row + place.height <= size.rows && place.width == picture.owners[0].width &&
                        place.height == picture.owners[0].height && place.row <= picture.owners[size.nearest_seat].row;
        for (uint8_t other = 0; other < seat; other++)
            is_sound &= !rect_meets(place, picture.owners[other]);
        if (!is_sound)
            ck_abort_msg("seat %d at %dx%d", seat + 1, size.cols, size.rows);
    }
}

START_TEST(each_seat_has_a_place_of_its_own_in_a_trick)
{
    for (uint8_t players = 3; players <= 4; players++)
        for (int cols = 40; cols <= 200; cols++)
            for (int rows = 10; rows <= 50; rows++)
                assert_trick_places(
                    &(struct position){.rules = {.players = players}},
                    (struct layout_size){cols, rows, cols % 5 == 0, (uint8_t)(rows % players), cols & 1});
}
END_TEST

START_TEST(the_boneyard_keeps_clear_and_gives_up_its_last_bone)
{
    static const enum game games[] = {GAME_DRAW, GAME_FIVES, GAME_TRAIN};
    struct layout_size size = {.cols = 128, .rows = 25};
    struct layout *layout = layout_new();
    int plays = 0, placed = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct random_round *round = deal(games[seed % 3], seed % 3 == 2 ? 12 : 6, 0, 0, seed);
        for (; random_round_play(round) && round->referee.position.boneyard > 1; plays++) {
            const struct picture *picture = layout_picture(layout, &round->history, size);
            struct boneyard yard, less;
            if (!boneyard_place(picture, size, round->referee.position.boneyard, 11, &yard))
                continue;
            placed++;
            ck_assert(boneyard_place(picture, size, yard.count - 1, 11, &less));
            for (int i = 0; i < yard.count; i++) {
                ck_assert(picture_is_clear(picture, yard.bones[i], 1) && !rect_meets(yard.bones[i], yard.label));
                for (int other = 0; other < i; other++)
                    ck_assert(!rect_meets(yard.bones[i], yard.bones[other]));
            }
            if (memcmp(&less.label, &yard.label, sizeof yard.label) == 0 && less.bones[0].width == yard.bones[0].width)
                ck_assert_mem_eq(less.bones, yard.bones, less.count * sizeof *less.bones);
        }
        free(round);
    }
    ck_assert_int_gt(placed, plays * 3 / 4);
    layout_free(layout);
}
END_TEST

TEST_SUITE(each_seat_has_a_place_of_its_own_in_a_trick, a_finished_line_lies_in_the_middle,
           four_players_trains_fold_a_tenth_at_most_at_130x25, a_larger_table_never_folds_more_of_the_trains,
           the_boneyard_keeps_clear_and_gives_up_its_last_bone, chickenfoot_is_seldom_a_list,
           a_bone_lands_in_rows_of_feet_where_its_preview_was, the_guarantees_hold_on_the_drawn_cells,
           the_picture_follows_from_the_history_and_size_alone, an_undone_play_is_forgotten,
           bones_seldom_move_and_seldom_fold_at_80x12, no_double_six_line_folds_at_120x30,
           a_roomy_table_has_pips_and_a_full_one_digits, doubles_lie_across_except_in_matador)
