#include "collide/peer.h"
#include "collide/samples.h"
#include "support/suite.h"

// Check logs every assertion that passes, which a loop of a million cannot afford.
START_TEST(angles_agree_with_libm)
{
    double worst = 0;
    for (int i = -20000; i <= 20000; i++) {
        double angle = i * 0.0005;
        struct rotation rotation = rotation_of(angle);
        worst = greater(worst, greater(fabs(rotation.cosine - cos(angle)), fabs(rotation.sine - sin(angle))));
        worst = greater(worst, fabs(rotation_angle(rotation) - atan2(rotation.sine, rotation.cosine)));
    }
    ck_assert_double_lt(worst, 1e-15);
}
END_TEST

START_TEST(an_offset_turns_with_its_shape)
{
    struct vector turned = pose_to_table(sample_degrees(0, 0, 90), (struct vector){5, 7});
    ck_assert_double_eq(turned.x, -7);
    ck_assert_double_eq(turned.y, 5);

    struct pose pose = sample_degrees(3, -2, 37);
    struct vector back = pose_to_local(pose, pose_to_table(pose, (struct vector){5, 7}));
    ck_assert_double_eq_tol(back.x, 5, 1e-12);
    ck_assert_double_eq_tol(back.y, 7, 1e-12);
}
END_TEST

START_TEST(bounding_boxes_hit_across_a_gap)
{
    struct box a = sample_bone(0, 0, 45), b = sample_bone(-1, 1, 45);
    ck_assert(bounds_overlap(box_bounds(&a), box_bounds(&b), TOUCHING));
    ck_assert(!box_overlaps(&a, &b, TOUCHING));
    ck_assert_double_eq_tol(box_overlap(&a, &b).depth, -0.41, 0.005);
}
END_TEST

START_TEST(apart_means_beyond_the_sum_of_half_widths)
{
    struct box a = sample_bone(0, 0, 0), b = sample_bone(1.5, 0, 0);
    ck_assert(box_overlaps(&a, &b, TOUCHING));
    struct overlap overlap = box_overlap(&a, &b);
    ck_assert_double_eq(overlap.depth, 0.5);
    ck_assert_double_eq(overlap.normal.x, 1);
    ck_assert_double_eq(box_overlap(&b, &a).normal.x, -1);
}
END_TEST

START_TEST(touching_is_not_overlapping_at_any_angle)
{
    for (int degrees = 0; degrees < 360; degrees++) {
        struct box a = sample_bone(0, 0, degrees), b = a;
        b.pose.centre = pose_to_table(a.pose, (struct vector){2, 0});
        ck_assert(!box_overlaps(&a, &b, TOUCHING));
        ck_assert(box_overlaps(&a, &b, -0.001));
    }
    struct box a = sample_bone(0, 0, 0), b = sample_bone(2, 0, 0);
    ck_assert(!bounds_overlap(box_bounds(&a), box_bounds(&b), TOUCHING));
}
END_TEST

START_TEST(the_same_pose_has_a_way_out)
{
    struct box a = sample_bone(0, 0, 0);
    struct overlap overlap = box_overlap(&a, &a);
    ck_assert_double_eq(overlap.depth, 1);
    ck_assert_double_eq(fabs(overlap.normal.y), 1);
}
END_TEST

// Bones half of the time, and otherwise boxes of any size, so that some lie wholly inside others.
static struct box random_box(struct rng *rng)
{
    struct box box = {sample_pose(rng, 2), BONE_HALF};
    if (rng_below(rng, 2)) {
        box.half.x = sample_between(rng, 0.05, 2);
        box.half.y = sample_between(rng, 0.05, 2);
    }
    return box;
}

static const char *disagreement(const struct box *a, const struct box *b)
{
    struct overlap overlap = box_overlap(a, b);
    bool hit = box_overlaps(a, b, 0);
    if (hit != (sample_shared_area(a, b) > 0))
        return "the shared area";
    if (fabs(overlap.depth - sample_depth(a, b)) > 1e-12)
        return "the depth";
    if (!hit)
        return NULL;
    if (!bounds_overlap(box_bounds(a), box_bounds(b), 0))
        return "the bounding boxes";
    struct box moved = *b;
    moved.pose.centre = vector_along(b->pose.centre, overlap.normal, overlap.depth);
    return fabs(sample_depth(a, &moved)) > 1e-12 ? "the direction" : NULL;
}

START_TEST(a_million_pairs_agree_with_clipping)
{
    struct rng rng = rng_stream(1, 0);
    int hits = 0;
    for (int i = 0; i < 1000000; i++) {
        struct box a = random_box(&rng), b = random_box(&rng);
        const char *what = disagreement(&a, &b);
        if (what)
            ck_abort_msg("pair %d disagrees with %s", i, what);
        hits += box_overlaps(&a, &b, 0);
    }
    ck_assert_int_gt(hits, 300000);
    ck_assert_int_lt(hits, 700000);
}
END_TEST

#ifdef HAVE_CHIPMUNK
static void compare_with_chipmunk(const struct box *a, const cpShape *peer_a, const struct box *b,
                                  const cpShape *peer_b)
{
    cpContactPointSet theirs = cpShapesCollide(peer_a, peer_b);
    struct overlap ours = box_overlap(a, b);
    if ((theirs.count > 0) != (ours.depth > 0))
        ck_abort_msg("Chipmunk has %d contacts at a depth of %g", theirs.count, ours.depth);
    if (theirs.count > 0 && vector_dot(ours.normal, (struct vector){theirs.normal.x, theirs.normal.y}) < 1 - 1e-9)
        ck_abort_msg("Chipmunk pushes another way at a depth of %g", ours.depth);
}

START_TEST(a_million_pairs_agree_with_chipmunk)
{
    enum { EACH_SIDE = 1000 };
    struct rng rng = rng_stream(2, 0);
    struct box boxes[2 * EACH_SIDE];
    cpShape *peers[2 * EACH_SIDE];
    for (int i = 0; i < 2 * EACH_SIDE; i++) {
        boxes[i] = (struct box){sample_pose(&rng, 2.3), BONE_HALF};
        peers[i] = peer_box(&boxes[i]);
    }
    for (int i = 0; i < EACH_SIDE; i++)
        for (int j = EACH_SIDE; j < 2 * EACH_SIDE; j++)
            compare_with_chipmunk(&boxes[i], peers[i], &boxes[j], peers[j]);
    for (int i = 0; i < 2 * EACH_SIDE; i++)
        peer_free(peers[i]);
}
END_TEST
#define PEER_TESTS , a_million_pairs_agree_with_chipmunk
#else
#define PEER_TESTS
#endif

TEST_SUITE(angles_agree_with_libm, an_offset_turns_with_its_shape, bounding_boxes_hit_across_a_gap,
           apart_means_beyond_the_sum_of_half_widths, touching_is_not_overlapping_at_any_angle,
           the_same_pose_has_a_way_out, a_million_pairs_agree_with_clipping PEER_TESTS)
