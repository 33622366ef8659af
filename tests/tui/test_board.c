// The seats round the table, and how the screen is shared out.
#include "base/memory.h"
#include "layout/rounds.h"
#include "support/suite.h"
#include "tui/board/board.h"

#include <stdlib.h>

struct sitting {
    struct random_round round;
    struct playback now;
    struct settings settings;
    struct naming naming;
    struct board board;
    struct board_areas areas;
    struct canvas canvas;
    struct buffer text;
};

static struct sitting *sit(struct rules rules, int plays)
{
    static const char *const names[] = {"Me", "Grandpa", "Grandma", "West", "Five", "Six", "Seven", "Eight"};
    struct sitting *sitting = memory_allocate(1, sizeof *sitting);
    random_round_deal(&sitting->round, &rules, 1);
    while (plays-- > 0 && random_round_play(&sitting->round))
        continue;
    sitting->now = (struct playback){sitting->round.referee, sitting->round.history, true};
    for (uint8_t seat = 0; seat < rules.players; seat++)
        strlcpy(sitting->naming.names[seat].text, names[seat], NAME_SIZE);
    sitting->board = (struct board){.now = &sitting->now, .naming = &sitting->naming, .settings = &sitting->settings};
    sitting->canvas = (struct canvas){.unicode = true, .colour = true};
    return sitting;
}

static void leave(struct sitting *sitting)
{
    canvas_free(&sitting->canvas);
    buffer_free(&sitting->text);
    free(sitting);
}

static const char *look(struct sitting *sitting, int cols, int rows)
{
    struct layout *layout = layout_new();
    canvas_reset(&sitting->canvas, cols, rows);
    sitting->areas = board_areas(&sitting->board, cols, rows);
    struct table_scene scene = board_scene(&sitting->board, &sitting->areas);
    board_draw(&sitting->canvas, &sitting->areas, &sitting->board, layout, &scene);
    layout_free(layout);
    buffer_truncate(&sitting->text, 0);
    canvas_write_text(&sitting->canvas, &sitting->text);
    return buffer_text(&sitting->text);
}

static struct rect place_of(const struct sitting *sitting, uint8_t seat)
{
    return board_seat_place(&sitting->areas, &sitting->board, seat);
}

static void assert_apart(const struct board_areas *areas, int cols, int rows)
{
    const struct rect parts[] = {areas->lesson, areas->top,    areas->left, areas->right, areas->bottom,
                                 areas->table,  areas->status, areas->hand, areas->dock};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        struct rect part = parts[i];
        bool sound = part.col >= 0 && part.row >= 0 && part.width >= 0 && part.height >= 0 &&
                     part.col + part.width <= cols && part.row + part.height < rows;
        for (size_t j = 0; j < i && part.width * part.height > 0; j++)
            sound = sound && (parts[j].width * parts[j].height == 0 || !rect_meets(part, parts[j]));
        if (!sound)
            ck_abort_msg("part %zu at %dx%d", i, cols, rows);
    }
}

START_TEST(every_seat_of_every_game_shows_at_every_size)
{
    static const int sizes[][2] = {{40, 20}, {50, 25}, {72, 20}, {80, 24}, {120, 24}, {132, 40}, {160, 50}};
    for (unsigned game = 0; game < GAME_COUNT; game++)
        for (int players = game_infos[game].least_players; players <= game_infos[game].most_players; players++) {
            struct sitting *sitting =
                sit(random_round_rules((enum game)game, game >= GAME_TRAIN ? 12 : 9, players, 0), 6);
            sitting->board.panels = 0xf;
            for (size_t i = 0; i < COUNT_OF(sizes); i++) {
                const char *shown = look(sitting, sizes[i][0], sizes[i][1]);
                assert_apart(&sitting->areas, sizes[i][0], sizes[i][1]);
                assert_contains(shown, "round ");
                assert_contains(shown, players > 2 ? "pa" : "Gra");
                assert_contains(shown, players > 2 ? "ma" : "Gra");
                for (int seat = 3; seat < players; seat++)
                    assert_contains(shown, say("%.2s", sitting->naming.names[seat].text).text);
            }
            leave(sitting);
        }
}
END_TEST

START_TEST(the_partner_is_opposite_whichever_way_play_goes)
{
    struct sitting *sitting = sit(random_round_rules(GAME_PARTNERS, 6, 4, 0), 5);
    for (int run = 0; run < 16; run++) {
        uint8_t own = sitting->board.seat = sitting->naming.you = (uint8_t)(run % 4);
        sitting->settings.anticlockwise = run / 4 % 2;
        int cols = run < 8 ? 80 : 40;
        assert_contains(look(sitting, cols, 24), "partner");
        struct rect next = place_of(sitting, (own + 1U) % 4U), partner = place_of(sitting, own ^ 2),
                    last = place_of(sitting, (own + 3U) % 4U);
        ck_assert(partner.row == 1 && partner.col < cols / 2 && partner.col + partner.width > cols / 2);
        ck_assert((next.col > last.col) == sitting->settings.anticlockwise);
    }
    leave(sitting);
}
END_TEST

START_TEST(an_absent_person_keeps_their_name_on_a_phone)
{
    static const enum game games[] = {GAME_PARTNERS, GAME_DRAW, GAME_TRAIN};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct sitting *sitting = sit(random_round_rules(games[i], 9, 4, 0), 5);
        sitting->board.away = 1 << 3;
        assert_contains(look(sitting, 40, 20), "away");
        assert_contains(buffer_text(&sitting->text), "West");
        leave(sitting);
    }
}
END_TEST

START_TEST(short_names_and_initials_stay_distinct)
{
    static const char *const names[] = {"Grandpa", "Grandma",   "Granddad", "Grandmama",
                                        "Gran",    "grandpa 2", "北",       "北南"};
    struct naming naming = {.you = NO_SEAT};
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        strlcpy(naming.names[seat].text, names[seat], NAME_SIZE);
    for (int width = 3; width < 10; width++)
        for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++) {
            ck_assert_int_le(text_width(naming_short(&naming, seat, width).text), width);
            for (uint8_t other = 0; other < seat; other++) {
                ck_assert_str_ne(naming_short(&naming, seat, width).text, naming_short(&naming, other, width).text);
                ck_assert_int_ne(naming_initial(&naming, seat), naming_initial(&naming, other));
            }
        }
    ck_assert_str_eq(naming_short(&naming, 0, 7).text, "Grandpa");
}
END_TEST

START_TEST(a_larger_screen_never_gives_the_trains_a_smaller_table)
{
    for (int players = 2; players <= MAX_SEATS; players++) {
        struct sitting *sitting = sit(random_round_rules(GAME_TRAIN, 12, players, 0), 0);
        sitting->board.panels = 0xf;
        for (int cols = 40; cols < 200; cols++)
            for (int rows = 20; rows < 60; rows++) {
                struct rect table = board_areas(&sitting->board, cols, rows).table,
                            wider = board_areas(&sitting->board, cols + 1, rows).table,
                            taller = board_areas(&sitting->board, cols, rows + 1).table;
                if (MIN(wider.width, taller.width) < table.width || MIN(wider.height, taller.height) < table.height)
                    ck_abort_msg("%d players at %dx%d", players, cols, rows);
            }
        leave(sitting);
    }
}
END_TEST

TEST_SUITE(every_seat_of_every_game_shows_at_every_size, the_partner_is_opposite_whichever_way_play_goes,
           an_absent_person_keeps_their_name_on_a_phone, short_names_and_initials_stay_distinct,
           a_larger_screen_never_gives_the_trains_a_smaller_table)
