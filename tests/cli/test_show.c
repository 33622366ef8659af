#include "base/memory.h"
#include "support/run.h"
#include "support/suite.h"

#include <jansson.h>

static void write_game(void)
{
    write_file("game.bones", "bones 1\ngame fives\nplayers 2\nrule hand 2\nyou 0\nround 1\nhand 1 ? ?\nhand 2 ? ?\n"
                             "boneyard ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\nlead 1\n"
                             "1 play 5-5\n2 play 5-3 a\n");
}

START_TEST(the_table_is_drawn_in_so_many_cells)
{
    write_game();
    struct run run = run_shell("LC_ALL=C bones show - --size 40x10 --digits <game.bones");
    assert_status(run, 0);
    assert_contains(run.out, "a | 3:5 |..|b");
    int rows = 0;
    for (const char *line = run.out; *line != '\0'; line += strcspn(line, "\n") + 1, rows++)
        ck_assert_int_le((int)strcspn(line, "\n"), 40);
    ck_assert_int_eq(rows, 10);
    assert_contains(run_shell("LC_ALL=C.UTF-8 bones show game.bones").out, "●");
}
END_TEST

START_TEST(json_gives_poses_and_cells)
{
    write_game();
    struct run run = run_shell("bones show game.bones --size 80x12 --json --digits");
    assert_status(run, 0);
    json_t *table = json_loads(run.out, 0, NULL);
    int cols = 0, rows = 0, folded = -1, width = 0, height = 0, col = 0, next_col = 0;
    const char *first = NULL, *second = NULL;
    double x = 0, next_x = 0, angle = 0;
    ck_assert_int_eq(json_unpack(table, "{s:i, s:i, s:i, s:[{s:s, s:f, s:i}, {s:s, s:f, s:f, s:i, s:i, s:i}!]}", "cols",
                                 &cols, "rows", &rows, "folded", &folded, "bones", "bone", &first, "x", &x, "col", &col,
                                 "bone", &second, "x", &next_x, "angle", &angle, "col", &next_col, "width", &width,
                                 "height", &height),
                     0);
    ck_assert(cols == 80 && rows == 12 && folded == 0 && width == 7 && height == 1 && next_col == col - 8);
    ck_assert_str_eq(first, "5-5");
    ck_assert_str_eq(second, "5-3");
    ck_assert_double_eq_tol(x - next_x, 1.5, 1e-9);
    ck_assert_double_eq_tol(angle, 3.14159265, 1e-6);
    json_decref(table);
}
END_TEST

START_TEST(a_match_that_is_not_dealt_has_an_empty_table)
{
    struct run run = run_shell("printf 'bones 1\\ngame train\\nplayers 2\\n' | bones show - --json");
    assert_status(run, 0);
    assert_contains(run.out, "\"folded\": 0, \"bones\": []");
}
END_TEST

START_TEST(bad_sizes_and_files_are_refused)
{
    write_game();
    static const char *const cases[][2] = {
        {"80", "COLSxROWS"}, {"39x10", "columns"}, {"80x9", "rows"}, {"80x", "rows"}, {"99999999999x10", "columns"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_shell("bones show game.bones --size %s", cases[i][0]);
        assert_status(run, 2);
        assert_contains(run.err, cases[i][1]);
    }
    struct run run = run_shell("echo '1 play 6-6 a' >>game.bones; bones show game.bones");
    assert_status(run, 1);
    assert_contains(run.err, "game.bones:13:");
}
END_TEST

TEST_SUITE(the_table_is_drawn_in_so_many_cells, json_gives_poses_and_cells,
           a_match_that_is_not_dealt_has_an_empty_table, bad_sizes_and_files_are_refused)
