#include "collide/arrange.h"
#include "collide/samples.h"
#include "support/suite.h"

enum { LONGEST_STEPS = 15 * MOTION_STEPS_A_SECOND };

struct scene {
    struct shape bone, cup;
    struct motion motion;
};

// Bones at the poses given, on a table 20 by 10.
static struct body *lay(struct scene *scene, const struct pose *poses, uint16_t count)
{
    scene->bone = shape_of_box(BONE_HALF);
    scene->cup = sample_cup();
    motion_init(&scene->motion, count, (struct vector){20, 10});
    for (size_t i = 0; poses && i < count; i++)
        scene->motion.bodies[i] = (struct body){.shape = &scene->bone, .pose = poses[i]};
    return scene->motion.bodies;
}

static void run(struct scene *scene, double seconds)
{
    for (int step = 0; step < seconds * MOTION_STEPS_A_SECOND; step++)
        motion_step(&scene->motion);
}

START_TEST(a_dragged_bone_follows_the_hand_and_keeps_its_speed)
{
    struct scene scene;
    struct body *bone = lay(&scene, (struct pose[]){sample_degrees(2, 5, 0)}, 1);
    scene.motion.hand = (struct grip){bone, sample_degrees(4, 3, 135)};
    run(&scene, 1);
    ck_assert(motion_at_rest(&scene.motion));
    ck_assert_double_eq_tol(bone->pose.centre.y, 3, 0.01);
    ck_assert_double_eq_tol(rotation_angle(bone->pose.rotation), 3 * M_PI_4, 0.01);

    motion_wake(&scene.motion);
    for (int step = 0; step < MOTION_STEPS_A_SECOND / 2; step++) {
        scene.motion.hand.target.centre.x += 8.0 / MOTION_STEPS_A_SECOND;
        motion_step(&scene.motion);
    }
    scene.motion.hand.body = NULL;
    motion_step(&scene.motion);
    ck_assert_double_eq_tol(bone->velocity.x, 8, 0.1);
    run(&scene, 3);
    ck_assert(motion_at_rest(&scene.motion));
    ck_assert_double_eq_tol(bone->pose.centre.x, 11.5, 0.5);
    motion_free(&scene.motion);
}
END_TEST

START_TEST(what_is_thrown_out_of_the_top_comes_back)
{
    for (int gravity = 0; gravity < 2; gravity++) {
        struct scene scene;
        struct body *bone = lay(&scene, (struct pose[]){sample_degrees(10, 5, 0)}, 1);
        scene.motion.gravity = gravity;
        scene.motion.open_top = true;
        bone->velocity = (struct vector){20, -50};
        run(&scene, 1);
        ck_assert_double_lt(bone->pose.centre.y, -10);
        run(&scene, 10);
        ck_assert(motion_at_rest(&scene.motion));
        ck_assert(bounds_within(shape_bounds(bone->shape, bone->pose), (struct bounds){.most = {20, 10}}, 0.01));
        motion_free(&scene.motion);
    }
}
END_TEST

START_TEST(a_square_hit_on_a_wall_bounces_without_spin)
{
    struct scene scene;
    struct body *bone = lay(&scene, (struct pose[]){sample_degrees(18, 5, 90)}, 1);
    scene.motion.friction = scene.motion.damping = 0;
    bone->velocity.x = 20;
    run(&scene, 0.2);
    ck_assert_double_eq_tol(bone->velocity.x, -20 * scene.motion.bounce, 1e-9);
    ck_assert_double_eq_tol(bone->spin, 0, 1e-9);
    motion_free(&scene.motion);
}
END_TEST

START_TEST(a_hit_off_centre_spins_by_lever_times_impulse_over_inertia)
{
    struct scene scene;
    // The first bone's end meets the second's side between 0.5 and 1 below its middle.
    struct body *bones = lay(&scene, (struct pose[]){sample_degrees(5, 6, 0), sample_degrees(8, 5, 90)}, 2);
    scene.motion.friction = scene.motion.damping = 0;
    bones[0].velocity.x = 10;
    while (bones[1].velocity.x == 0)
        motion_step(&scene.motion);
    ck_assert_double_eq_tol(bones[0].velocity.x + bones[1].velocity.x, 10, 1e-9);
    double lever = -bones[1].spin * scene.bone.inertia / (bones[1].velocity.x * scene.bone.area);
    ck_assert_double_eq_tol(lever, 0.75, 0.1);
    motion_free(&scene.motion);
}
END_TEST

START_TEST(the_fastest_bones_do_not_pass_through_each_other)
{
    for (int start = 0; start < 50; start++) {
        struct scene scene;
        struct body *bones =
            lay(&scene, (struct pose[]){sample_degrees(3 + start * 0.013, 5, 90), sample_degrees(17, 5, 90)}, 2);
        bones[0].velocity.x = MOTION_TOP_SPEED;
        bones[1].velocity.x = -MOTION_TOP_SPEED;
        run(&scene, 0.2);
        ck_assert_double_lt(bones[0].pose.centre.x + 1, bones[1].pose.centre.x);
        ck_assert_double_lt(bones[0].velocity.x, 0);
        motion_free(&scene.motion);
    }
}
END_TEST

START_TEST(a_hand_cannot_force_bones_through_a_wall)
{
    struct scene scene;
    const struct pose row[] = {sample_degrees(10, 5, 90), sample_degrees(17, 5, 90), sample_degrees(19, 5, 90)};
    struct body *bones = lay(&scene, row, 3);
    scene.motion.hand = (struct grip){bones, sample_degrees(100, 5, 90)};
    run(&scene, 2);
    ck_assert_double_lt(sample_worst_contact(&scene.motion), 0.05);
    ck_assert_double_eq_tol(bones[0].pose.centre.x, 17.5, 0.1);
    motion_free(&scene.motion);
}
END_TEST

START_TEST(a_tower_stands)
{
    struct scene scene;
    struct pose tower[8];
    for (int i = 0; i < 8; i++)
        tower[i] = sample_degrees(10, 9.4 - i * 1.1, 0);
    struct body *bones = lay(&scene, tower, 8);
    scene.motion.gravity = true;
    run(&scene, 3);
    ck_assert(motion_at_rest(&scene.motion));
    ck_assert_double_eq_tol(bones[7].pose.centre.y, 2.5, 0.1);
    motion_free(&scene.motion);
}
END_TEST

START_TEST(a_melee_gains_no_energy_stays_apart_and_comes_to_rest)
{
    for (uint64_t seed = 0; seed < 16; seed++) {
        struct scene scene;
        lay(&scene, NULL, 18);
        struct motion *motion = &scene.motion;
        motion->gravity = seed % 2;
        motion->open_top = seed / 2 % 2;
        sample_throw_all(motion, &scene.bone, &scene.cup, seed);
        double least = motion_energy(motion), gain = 0, deepest = 0;
        for (int step = 0; step < LONGEST_STEPS && !motion_at_rest(motion); step++) {
            motion_step(motion);
            gain = greater(gain, motion_energy(motion) - least);
            least = lesser(least, motion_energy(motion));
            deepest = greater(deepest, sample_worst_contact(motion));
        }
        ck_assert(motion_at_rest(motion));
        ck_assert_double_lt(gain, 1e-6);
        ck_assert_double_lt(deepest, 0.05);
        motion_free(motion);
    }
}
END_TEST

START_TEST(a_seed_gives_the_same_bits_on_every_machine)
{
    struct scene scene;
    struct body *bodies = lay(&scene, NULL, 12);
    scene.motion.gravity = true;
    sample_throw_all(&scene.motion, &scene.bone, &scene.cup, 42);
    run(&scene, 2);
    uint64_t hash = 0;
    for (size_t i = 0; i < 12; i++)
        hash = sample_hash(hash, bodies[i].pose);
    ck_assert_uint_eq(hash, 13695863223593020854U);
    motion_free(&scene.motion);
}
END_TEST

START_TEST(a_body_is_set_down_in_the_nearest_room_or_not_at_all)
{
    struct scene scene;
    struct body *bones = lay(&scene, (struct pose[]){sample_degrees(5, 5, 0), sample_degrees(5, 5.3, 0)}, 2);
    ck_assert(arrange_set_down(&scene.motion, &bones[1], 0));
    ck_assert_double_eq(sample_worst_contact(&scene.motion), 0);
    ck_assert_double_eq_tol(bones[1].pose.centre.y, 6.1, 0.11);

    scene.motion.table = (struct vector){3, 1.5};
    bones[0].pose = bones[1].pose = sample_degrees(1.5, 0.75, 0);
    ck_assert(!arrange_set_down(&scene.motion, &bones[1], 0));
    ck_assert_double_eq(bones[1].pose.centre.x, 1.5);
    arrange_drop_in(&scene.motion, &bones[1]);
    ck_assert_double_le(shape_bounds(&scene.bone, bones[1].pose).most.y, 0);
    motion_free(&scene.motion);
}
END_TEST

TEST_SUITE(a_dragged_bone_follows_the_hand_and_keeps_its_speed, what_is_thrown_out_of_the_top_comes_back,
           a_square_hit_on_a_wall_bounces_without_spin, a_hit_off_centre_spins_by_lever_times_impulse_over_inertia,
           the_fastest_bones_do_not_pass_through_each_other, a_hand_cannot_force_bones_through_a_wall, a_tower_stands,
           a_melee_gains_no_energy_stays_apart_and_comes_to_rest, a_seed_gives_the_same_bits_on_every_machine,
           a_body_is_set_down_in_the_nearest_room_or_not_at_all)
