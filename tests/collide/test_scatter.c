#include "base/memory.h"
#include "collide/samples.h"
#include "collide/scatter.h"
#include "support/suite.h"

static struct scatter start(int set, double coverage, uint64_t seed)
{
    uint16_t count = (uint16_t)((set + 1) * (set + 2) / 2);
    struct scatter scatter;
    scatter_start(&scatter, count, BONE_HALF, scatter_table(count, BONE_HALF, coverage, 1.6), rng_stream(seed, 0));
    ck_assert_double_eq_tol(2 * count / (scatter.table.x * scatter.table.y), coverage, 1e-12);
    return scatter;
}

static void assert_settles(struct scatter *scatter)
{
    scatter_settle(scatter);
    ck_assert_double_le(sample_worst_overlap(scatter->boxes, scatter->count, scatter->table), 0.01);
    ck_assert_uint_le(scatter->sweeps, scatter->sweep_cap + 1);
}

START_TEST(every_set_settles_at_every_coverage)
{
    const double coverages[] = {1e-6, 0.3, 0.6, 0.75, SCATTER_MOST_COVERAGE};
    for (int set = 0; set <= 18; set++)
        for (size_t i = 0; i < COUNT_OF(coverages); i++)
            for (uint64_t seed = 0; seed < (set < 5 ? 20U : 2U); seed++) {
                struct scatter scatter = start(set, coverages[i], seed);
                assert_settles(&scatter);
                scatter_free(&scatter);
            }
}
END_TEST

START_TEST(the_cap_on_sweeps_has_a_way_out_for_every_set)
{
    for (int set = 0; set <= 18; set++)
        for (int percent = 5; percent <= 80; percent += 5) {
            struct scatter scatter = start(set, percent / 100.0, 1);
            scatter.sweep_cap = 1;
            assert_settles(&scatter);
            scatter_free(&scatter);
        }
}
END_TEST

START_TEST(turning_as_well_as_sliding_settles_a_crowded_table_soon)
{
    uint32_t sweeps = 0;
    int eighths[8] = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct scatter scatter = start(12, 0.75, seed);
        assert_settles(&scatter);
        sweeps += scatter.sweeps;
        for (size_t i = 0; i < scatter.count; i++)
            eighths[(int)((rotation_angle(scatter.boxes[i].pose.rotation) + M_PI) / M_PI_4) % 8]++;
        scatter_free(&scatter);
    }
    ck_assert_uint_lt(sweeps / 20, 100);
    for (int i = 0; i < 8; i++)
        ck_assert_int_gt(eighths[i], 20 * 91 / 12);
}
END_TEST

START_TEST(a_seed_gives_the_same_bits_on_every_machine)
{
    struct scatter scatter = start(12, 0.6, 42);
    scatter_settle(&scatter);
    uint64_t hash = 0;
    for (size_t i = 0; i < scatter.count; i++)
        hash = sample_hash(hash, scatter.boxes[i].pose);
    ck_assert_uint_eq(hash, 11060645779529471403U);
    scatter_free(&scatter);
}
END_TEST

START_TEST(the_broad_phase_finds_each_near_pair_once)
{
    enum { COUNT = 60 };
    struct pairs pairs;
    pairs_init(&pairs, COUNT);
    struct rng rng = rng_stream(7, 0);
    for (int round = 0; round < 20; round++) {
        for (size_t i = 0; i < COUNT; i++)
            pairs.bounds[i] = box_bounds(&(struct box){sample_pose(&rng, round), BONE_HALF});
        int times[COUNT][COUNT] = {{0}}, wrong = 0;
        for (size_t i = 0, count = pairs_find(&pairs); i < count; i++)
            times[pairs.found[i].first][pairs.found[i].second]++;
        for (size_t i = 0; i < COUNT; i++)
            for (size_t j = 0; j < i; j++)
                wrong += times[i][j] + times[j][i] != bounds_overlap(pairs.bounds[i], pairs.bounds[j], 0);
        ck_assert_int_eq(wrong, 0);
    }
    pairs_free(&pairs);
}
END_TEST

TEST_SUITE(every_set_settles_at_every_coverage, the_cap_on_sweeps_has_a_way_out_for_every_set,
           turning_as_well_as_sliding_settles_a_crowded_table_soon, a_seed_gives_the_same_bits_on_every_machine,
           the_broad_phase_finds_each_near_pair_once)
