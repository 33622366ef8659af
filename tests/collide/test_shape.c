#include "collide/outline_points.h"
#include "collide/samples.h"
#include "support/suite.h"

static int count_inside(const struct outline_points *points, struct pose pose, struct pose other)
{
    int inside = 0;
    for (size_t i = 0; i < points->count; i++)
        inside += outline_points_inside(points, i, pose, points->shape, other);
    return inside;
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

START_TEST(points_must_look_both_ways)
{
    struct shape bone = shape_of_box(BONE_HALF);
    struct outline_points points;
    outline_points_place(&points, &bone, 0.5, TOUCHING);
    ck_assert_uint_eq(points.count, 12);
    struct box a = sample_bone(0, 0, 0), b = sample_bone(0.6, 1.36, 45);
    ck_assert_double_eq_tol(box_overlap(&a, &b).depth, 0.2, 0.005);
    ck_assert_int_eq(count_inside(&points, a.pose, b.pose), 0);
    ck_assert(outline_points_overlap(&points, a.pose, &points, b.pose));
    ck_assert(outline_points_overlap(&points, b.pose, &points, a.pose));
    outline_points_free(&points);
}
END_TEST

START_TEST(corners_alone_miss_a_cross)
{
    struct shape bone = shape_of_box(BONE_HALF);
    struct outline_points corners, spaced;
    outline_points_place(&corners, &bone, INFINITY, TOUCHING);
    outline_points_place(&spaced, &bone, 1, TOUCHING);
    ck_assert_uint_eq(corners.count, 4);
    struct pose a = sample_degrees(0, 0, 0), b = sample_degrees(0, 0, 90);
    ck_assert(!outline_points_overlap(&corners, a, &corners, b));
    ck_assert(outline_points_overlap(&spaced, a, &spaced, b));
    outline_points_free(&corners);
    outline_points_free(&spaced);
}
END_TEST

START_TEST(points_see_the_same_pose_and_one_inside_another_but_not_a_touch)
{
    struct shape bone = shape_of_box(BONE_HALF), crumb = shape_of_box((struct vector){0.1, 0.1});
    struct outline_points large, small;
    outline_points_place(&large, &bone, 0.5, TOUCHING);
    outline_points_place(&small, &crumb, 0.5, TOUCHING);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        struct pose pose = sample_degrees(3, 4, degrees), next = pose;
        next.centre = pose_to_table(pose, (struct vector){2, 0});
        ck_assert_int_eq(count_inside(&large, pose, pose), 12);
        ck_assert(outline_points_overlap(&large, pose, &small, pose) &&
                  outline_points_overlap(&small, pose, &large, pose));
        ck_assert(!outline_points_overlap(&large, pose, &large, next));
    }
    outline_points_free(&large);
    outline_points_free(&small);
}
END_TEST

START_TEST(twice_the_points_miss_half_as_much)
{
    const double expected[] = {0.099, 0.050, 0.025, 0.012};
    struct shape bone = shape_of_box(BONE_HALF);
    for (int level = 0; level < 4; level++) {
        struct outline_points points;
        outline_points_place(&points, &bone, 1.0 / (1 << level), TOUCHING);
        struct rng rng = rng_stream(4, 0);
        int overlaps = 0, missed = 0;
        while (overlaps < 10000) {
            struct box a = sample_bone(0, 0, 0), b = {sample_pose(&rng, 2.3), BONE_HALF};
            if (box_overlaps(&a, &b, TOUCHING)) {
                overlaps++;
                missed += count_inside(&points, a.pose, b.pose) == 0;
            }
        }
        ck_assert_double_eq_tol((double)missed / overlaps, expected[level], expected[level] / 4);
        outline_points_free(&points);
    }
}
END_TEST

// Sentries may miss an overlap, but only a shallow one, and they never invent one.
START_TEST(a_million_pairs_of_points_agree_with_the_depth)
{
    struct shape bone = shape_of_box(BONE_HALF);
    struct outline_points points;
    outline_points_place(&points, &bone, 0.5, TOUCHING);
    struct rng rng = rng_stream(5, 0);
    for (int i = 0; i < 1000000; i++) {
        struct box a = sample_bone(0, 0, 0), b = {sample_pose(&rng, 1.8), BONE_HALF};
        double depth = sample_depth(&a, &b);
        if (outline_points_overlap(&points, a.pose, &points, b.pose) ? depth <= 0 : depth > 0.25)
            ck_abort_msg("pair %d, at a depth of %g", i, depth);
    }
    outline_points_free(&points);
}
END_TEST

START_TEST(points_and_parts_agree_on_concave_shapes)
{
    struct shape cup = sample_cup();
    struct outline_points points;
    outline_points_place(&points, &cup, 0.25, TOUCHING);
    struct rng rng = rng_stream(6, 0);
    for (int i = 0; i < 20000; i++) {
        struct pose a = sample_pose(&rng, 2.5), b = sample_pose(&rng, 2.5);
        double depth = shape_meet(&cup, a, &cup, b).overlap.depth;
        if (outline_points_overlap(&points, a, &points, b) ? depth <= 0 : depth > 0.125)
            ck_abort_msg("pair %d, at a depth of %g", i, depth);
    }
    outline_points_free(&points);
}
END_TEST

TEST_SUITE(a_bone_weighs_as_a_rectangle, the_hollow_of_a_cup_is_outside_it, a_ray_through_a_corner_counts_once,
           a_million_points_change_frames_and_agree_with_the_measurements, points_must_look_both_ways,
           corners_alone_miss_a_cross, points_see_the_same_pose_and_one_inside_another_but_not_a_touch,
           twice_the_points_miss_half_as_much, a_million_pairs_of_points_agree_with_the_depth,
           points_and_parts_agree_on_concave_shapes)
