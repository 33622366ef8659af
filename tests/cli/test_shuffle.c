#include "base/memory.h"
#include "collide/samples.h"
#include "rules/bone.h"
#include "support/run.h"
#include "support/suite.h"

#include <jansson.h>

START_TEST(json_holds_each_bone_once_and_none_on_another)
{
    struct run run = run_shell("bones shuffle --set 18 --coverage .75 --seed 7 --json");
    assert_status(run, 0);
    ck_assert_uint_eq(strcspn(run.out, "\n") + 1, strlen(run.out));
    json_t *root = json_loads(run.out, 0, NULL), *bones = NULL;
    struct vector table;
    ck_assert_int_eq(json_unpack(root, "{sf sf so}", "width", &table.x, "height", &table.y, "bones", &bones), 0);
    ck_assert_double_eq_tol(table.x * table.y * 0.75, 2 * MAX_BONES, 1e-9);
    ck_assert_uint_eq(json_array_size(bones), MAX_BONES);

    struct box boxes[MAX_BONES];
    for (size_t i = 0; i < MAX_BONES; i++) {
        const char *name = NULL;
        double x = 0, y = 0, angle = 0;
        json_unpack(json_array_get(bones, i), "{ss sf sf sf}", "bone", &name, "x", &x, "y", &y, "angle", &angle);
        struct bone_text expected = bone_name((uint8_t)i);
        ck_assert_pstr_eq(name, expected.text);
        boxes[i] = (struct box){{{x, y}, {cos(angle), sin(angle)}}, BONE_HALF};
    }
    ck_assert_double_le(sample_worst_overlap(boxes, MAX_BONES, table), 0.01);
    json_decref(root);
}
END_TEST

START_TEST(the_seed_decides_the_scatter)
{
    const char *first = run_shell("bones shuffle --seed 1 --json").out;
    ck_assert(strcmp(first, run_shell("bones shuffle --seed 1 --json").out) == 0);
    ck_assert(strcmp(first, run_shell("bones shuffle --seed 2 --json").out) != 0);
    ck_assert(strcmp(run_shell("bones shuffle --json").out, run_shell("bones shuffle --json").out) != 0);
}
END_TEST

START_TEST(the_picture_suits_the_locale_and_shows_the_numbers)
{
    struct run run = run_shell("LC_ALL=C bones shuffle --seed 1");
    assert_contains(run.out, "Double-6, covering 60% of a table 12.2 by 7.6. Seed 1.");
    int sixes = 0;
    for (const char *c = run.out; *c != 'D'; c++) {
        ck_assert_uint_lt((uint8_t)*c, 128);
        sixes += *c == '6';
    }
    ck_assert_int_eq(sixes, 8);
    assert_contains(run_shell("LC_ALL=C.UTF-8 bones shuffle --seed 1").out, "⠉");
    assert_status(run_shell("bones shuffle --set 0 --coverage 1e-12"), 0);
}
END_TEST

START_TEST(what_cannot_be_done_is_refused_with_the_reason)
{
    static const struct {
        const char *options;
        int status;
        const char *reason;
    } refusals[] = {
        {"--coverage 0.95", 1, "the most --coverage is 0.8"},
        {"--coverage 1e-300", 1, "the least --coverage"},
        {"--coverage 0", 2, "such as 0.6"},
        {"--coverage 60", 2, "such as 0.6"},
        {"--coverage nan", 2, "\"nan\""},
        {"--coverage 0.5x", 2, "\"0.5x\""},
        {"--set 19", 2, "18"},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        struct run run = run_shell("bones shuffle %s", refusals[i].options);
        assert_status(run, refusals[i].status);
        assert_contains(run.err, refusals[i].reason);
        ck_assert_str_eq(run.out, "");
    }
}
END_TEST

TEST_SUITE(json_holds_each_bone_once_and_none_on_another, the_seed_decides_the_scatter,
           the_picture_suits_the_locale_and_shows_the_numbers, what_cannot_be_done_is_refused_with_the_reason)
