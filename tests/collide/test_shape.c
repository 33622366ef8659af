#include "collide/samples.h"
#include "collide/sentries.h"
#include "support/suite.h"

static int count_fired(const struct sentries *sentries, struct pose pose, struct pose other)
{
    int fired = 0;
    for (size_t i = 0; i < sentries->count; i++)
        fired += sentries_fired(sentries, i, pose, sentries->shape, other);
    return fired;
}

START_TEST(a_bone_weighs_as_a_rectangle)
{
    struct shape bone = shape_of_box(BONE_HALF);
    ck_assert_double_eq_tol(bone.area, 2, 1e-12);
    ck_assert_double_eq_tol(bone.inertia, 2 * (4 + 1) / 12.0, 1e-12);
    ck_assert_uint_eq(bone.part_count, 1);
}
END_TEST

START_TEST(the_hollow_of_a_cup_is_outside_it)
{
    struct shape cup = sample_cup(), bone = shape_of_box(BONE_HALF);
    ck_assert_uint_eq(cup.part_count, 3);
    struct pose pose = sample_degrees(10, 10, 90), within = sample_degrees(10.8, 10, 0);
    ck_assert(!shape_contains(&cup, pose, (struct vector){10.5, 10}));
    ck_assert(shape_contains(&cup, pose, (struct vector){9.2, 10}));
    ck_assert(shape_contains(&cup, pose, (struct vector){10.5, 11.2}));
    ck_assert(bounds_overlap(shape_bounds(&cup, pose), shape_bounds(&bone, within), TOUCHING));
    ck_assert_double_lt(shape_meet(&cup, pose, &bone, within).overlap.depth, 0);
}
END_TEST

START_TEST(a_ray_through_a_corner_counts_once)
{
    struct shape cup = sample_cup();
    struct pose home = sample_degrees(0, 0, 0);
    for (size_t i = 0; i < cup.corner_count; i++)
        ck_assert(!shape_contains(&cup, home, (struct vector){-5, cup.corners[i].y}));
}
END_TEST

// The cup of sample_cup, by its measurements and with libm's trigonometry.
static bool in_cup(double x, double y, double angle)
{
    const double centre_y = (7.5 * 1.25 - 1.8 * 1.9 * 0.95) / (7.5 - 1.8 * 1.9);
    double across = fabs(x * cos(angle) + y * sin(angle)), down = y * cos(angle) - x * sin(angle) + centre_y;
    return across < 1.5 && down > 0 && down < 2.5 && (across > 0.9 || down > 1.9);
}

START_TEST(a_million_points_change_frames_and_agree_with_the_measurements)
{
    struct shape cup = sample_cup();
    struct rng rng = rng_stream(3, 0);
    int inside = 0;
    for (int i = 0; i < 1000000; i++) {
        double angle = sample_between(&rng, -M_PI, M_PI);
        struct pose pose = pose_at(0.5, -0.25, angle);
        struct vector point = pose_to_table(sample_pose(&rng, 1.5), (struct vector){1, 0.5});
        bool expected = in_cup(point.x - 0.5, point.y + 0.25, angle), in_a_part = false;
        for (size_t part = 0; part < cup.part_count; part++) {
            struct box box = shape_part(&cup, pose, part);
            in_a_part |= box_contains(&box, point);
        }
        if (shape_contains(&cup, pose, point) != expected || in_a_part != expected)
            ck_abort_msg("point %d", i);
        inside += expected;
    }
    ck_assert_int_gt(inside, 100000);
}
END_TEST

START_TEST(sentries_must_look_both_ways)
{
    struct shape bone = shape_of_box(BONE_HALF);
    struct sentries sentries;
    sentries_post(&sentries, &bone, 0.5, TOUCHING);
    ck_assert_uint_eq(sentries.count, 12);
    struct box a = sample_bone(0, 0, 0), b = sample_bone(0.6, 1.36, 45);
    ck_assert_double_eq_tol(box_overlap(&a, &b).depth, 0.2, 0.005);
    ck_assert_int_eq(count_fired(&sentries, a.pose, b.pose), 0);
    ck_assert(sentries_overlap(&sentries, a.pose, &sentries, b.pose));
    ck_assert(sentries_overlap(&sentries, b.pose, &sentries, a.pose));
    sentries_free(&sentries);
}
END_TEST

START_TEST(corners_alone_miss_a_cross)
{
    struct shape bone = shape_of_box(BONE_HALF);
    struct sentries corners, spaced;
    sentries_post(&corners, &bone, INFINITY, TOUCHING);
    sentries_post(&spaced, &bone, 1, TOUCHING);
    ck_assert_uint_eq(corners.count, 4);
    struct pose a = sample_degrees(0, 0, 0), b = sample_degrees(0, 0, 90);
    ck_assert(!sentries_overlap(&corners, a, &corners, b));
    ck_assert(sentries_overlap(&spaced, a, &spaced, b));
    sentries_free(&corners);
    sentries_free(&spaced);
}
END_TEST

START_TEST(sentries_see_the_same_pose_and_one_inside_another_but_not_a_touch)
{
    struct shape bone = shape_of_box(BONE_HALF), crumb = shape_of_box((struct vector){0.1, 0.1});
    struct sentries large, small;
    sentries_post(&large, &bone, 0.5, TOUCHING);
    sentries_post(&small, &crumb, 0.5, TOUCHING);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        struct pose pose = sample_degrees(3, 4, degrees), next = pose;
        next.centre = pose_to_table(pose, (struct vector){2, 0});
        ck_assert_int_eq(count_fired(&large, pose, pose), 12);
        ck_assert(sentries_overlap(&large, pose, &small, pose) && sentries_overlap(&small, pose, &large, pose));
        ck_assert(!sentries_overlap(&large, pose, &large, next));
    }
    sentries_free(&large);
    sentries_free(&small);
}
END_TEST

START_TEST(twice_the_sentries_miss_half_as_much)
{
    const double expected[] = {0.099, 0.050, 0.025, 0.012};
    struct shape bone = shape_of_box(BONE_HALF);
    for (int level = 0; level < 4; level++) {
        struct sentries sentries;
        sentries_post(&sentries, &bone, 1.0 / (1 << level), TOUCHING);
        struct rng rng = rng_stream(4, 0);
        int overlaps = 0, missed = 0;
        while (overlaps < 10000) {
            struct box a = sample_bone(0, 0, 0), b = {sample_pose(&rng, 2.3), BONE_HALF};
            if (box_overlaps(&a, &b, TOUCHING)) {
                overlaps++;
                missed += count_fired(&sentries, a.pose, b.pose) == 0;
            }
        }
        ck_assert_double_eq_tol((double)missed / overlaps, expected[level], expected[level] / 4);
        sentries_free(&sentries);
    }
}
END_TEST

// Sentries may miss an overlap, but only a shallow one, and they never invent one.
START_TEST(a_million_pairs_of_sentries_agree_with_the_depth)
{
    struct shape bone = shape_of_box(BONE_HALF);
    struct sentries sentries;
    sentries_post(&sentries, &bone, 0.5, TOUCHING);
    struct rng rng = rng_stream(5, 0);
    for (int i = 0; i < 1000000; i++) {
        struct box a = sample_bone(0, 0, 0), b = {sample_pose(&rng, 1.8), BONE_HALF};
        double depth = sample_depth(&a, &b);
        if (sentries_overlap(&sentries, a.pose, &sentries, b.pose) ? depth <= 0 : depth > 0.25)
            ck_abort_msg("pair %d, at a depth of %g", i, depth);
    }
    sentries_free(&sentries);
}
END_TEST

START_TEST(sentries_and_parts_agree_on_concave_shapes)
{
    struct shape cup = sample_cup();
    struct sentries sentries;
    sentries_post(&sentries, &cup, 0.25, TOUCHING);
    struct rng rng = rng_stream(6, 0);
    for (int i = 0; i < 20000; i++) {
        struct pose a = sample_pose(&rng, 2.5), b = sample_pose(&rng, 2.5);
        double depth = shape_meet(&cup, a, &cup, b).overlap.depth;
        if (sentries_overlap(&sentries, a, &sentries, b) ? depth <= 0 : depth > 0.125)
            ck_abort_msg("pair %d, at a depth of %g", i, depth);
    }
    sentries_free(&sentries);
}
END_TEST

TEST_SUITE(a_bone_weighs_as_a_rectangle, the_hollow_of_a_cup_is_outside_it, a_ray_through_a_corner_counts_once,
           a_million_points_change_frames_and_agree_with_the_measurements, sentries_must_look_both_ways,
           corners_alone_miss_a_cross, sentries_see_the_same_pose_and_one_inside_another_but_not_a_touch,
           twice_the_sentries_miss_half_as_much, a_million_pairs_of_sentries_agree_with_the_depth,
           sentries_and_parts_agree_on_concave_shapes)
