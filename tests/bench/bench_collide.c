// Times the pair test and the scatter, beside Chipmunk where it is installed, and sweeps the scatter's guarantee.
// Times are CPU time, and the best of several turns that the two take alternately.
#include "base/memory.h"
#include "collide/peer.h"
#include "collide/samples.h"
#include "collide/scatter.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Too many pairs for a branch predictor to learn, from few enough bones to stay in the cache.
enum { POOL = 256, PAIRS = 1 << 17, TURNS = 5, BONES = 91, SEEDS = 20 };

struct box_pool {
    struct box boxes[POOL];
    struct pair pairs[PAIRS];
};

struct timing {
    double seconds; // for one
    double tally;   // what was found, which also keeps the work from being optimised away
};

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void keep_best(struct timing *best, struct timing timing)
{
    if (best->seconds == 0 || timing.seconds < best->seconds)
        *best = timing;
}

static struct box_pool *pool_make(void)
{
    struct box_pool *pool = memory_allocate(1, sizeof *pool);
    struct rng rng = rng_stream(1, 0);
    for (size_t i = 0; i < POOL; i++)
        pool->boxes[i] = (struct box){sample_pose(&rng, 2.55), BONE_HALF};
    for (size_t i = 0; i < PAIRS; i++) {
        pool->pairs[i].first = (uint16_t)rng_below(&rng, POOL / 2);
        pool->pairs[i].second = (uint16_t)(POOL / 2 + rng_below(&rng, POOL / 2));
    }
    return pool;
}

static struct timing time_pairs(const struct box_pool *pool, bool with_depth)
{
    enum { REPEATS = 10 };
    size_t hits = 0;
    double start = cpu_seconds();
    for (int repeat = 0; repeat < REPEATS; repeat++)
        for (size_t i = 0; i < PAIRS; i++) {
            const struct box *a = &pool->boxes[pool->pairs[i].first], *b = &pool->boxes[pool->pairs[i].second];
            hits += with_depth ? box_overlap(a, b).depth > 0 : box_overlaps(a, b, 0);
        }
    return (struct timing){(cpu_seconds() - start) / PAIRS / REPEATS, (double)hits / PAIRS / REPEATS};
}

static struct scatter drop(uint16_t count, double coverage, uint64_t seed)
{
    struct scatter scatter;
    scatter_start(&scatter, count, BONE_HALF, scatter_table(count, BONE_HALF, coverage, 1.6), rng_stream(seed, 0));
    return scatter;
}

static struct timing time_settling(void)
{
    double start = cpu_seconds(), sweeps = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct scatter scatter = drop(BONES, 0.6, seed);
        scatter_settle(&scatter);
        sweeps += scatter.sweeps;
        scatter_free(&scatter);
    }
    return (struct timing){(cpu_seconds() - start) / SEEDS, sweeps / SEEDS};
}

#ifdef HAVE_CHIPMUNK
struct tuning {
    int iterations;
    double corrected; // the share of an overlap, each step
    double slop;
    bool hashed; // a spatial hash rather than the tree
};

static struct timing time_peer_pairs(const struct box_pool *pool)
{
    cpShape *shapes[POOL];
    for (size_t i = 0; i < POOL; i++)
        shapes[i] = peer_box(&pool->boxes[i]);
    size_t hits = 0;
    double start = cpu_seconds();
    for (size_t i = 0; i < PAIRS; i++)
        hits += cpShapesCollide(shapes[pool->pairs[i].first], shapes[pool->pairs[i].second]).count > 0;
    struct timing timing = {(cpu_seconds() - start) / PAIRS, (double)hits / PAIRS};
    for (size_t i = 0; i < POOL; i++)
        peer_free(shapes[i]);
    return timing;
}

static cpBool peer_note_depth(cpArbiter *arbiter, cpSpace *space, cpDataPointer data)
{
    (void)space;
    double *deepest = data;
    for (int i = 0; i < cpArbiterGetCount(arbiter); i++)
        *deepest = greater(*deepest, -cpArbiterGetDepth(arbiter, i));
    return cpTrue;
}

static void peer_furnish(cpSpace *space, const struct scatter *scatter, cpShape *shapes[static BONES + 4])
{
    for (size_t i = 0; i < BONES; i++) {
        shapes[i] = peer_box(&scatter->boxes[i]);
        cpSpaceAddBody(space, cpShapeGetBody(shapes[i]));
    }
    double x = scatter->table.x, y = scatter->table.y;
    const cpBB walls[] = {{-2, -2, 0, y + 2}, {x, -2, x + 2, y + 2}, {-2, -2, x + 2, 0}, {-2, y, x + 2, y + 2}};
    for (size_t i = 0; i < 4; i++)
        shapes[BONES + i] = cpBoxShapeNew2(cpSpaceGetStaticBody(space), walls[i], 0);
    for (size_t i = 0; i < BONES + 4; i++)
        cpSpaceAddShape(space, shapes[i]);
}

// From the same drop to the same depth of 0.01. Only its steps are timed, not the building of its space.
static struct timing peer_settle(struct tuning tuning, uint64_t seed)
{
    enum { MOST_STEPS = 1000 };
    cpSpace *space = cpSpaceNew();
    cpSpaceSetIterations(space, tuning.iterations);
    cpSpaceSetCollisionBias(space, 1 - tuning.corrected);
    cpSpaceSetCollisionSlop(space, tuning.slop);
    if (tuning.hashed)
        cpSpaceUseSpatialHash(space, 2, 1000);
    double deepest = INFINITY;
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(space, 0, 0);
    handler->preSolveFunc = peer_note_depth;
    handler->userData = &deepest;
    struct scatter scatter = drop(BONES, 0.6, seed);
    cpShape *shapes[BONES + 4];
    peer_furnish(space, &scatter, shapes);

    int steps = 0;
    double start = cpu_seconds();
    for (; deepest > 0.01 && steps < MOST_STEPS; steps++) {
        deepest = 0;
        cpSpaceStep(space, 1);
    }
    struct timing timing = {cpu_seconds() - start, steps};
    cpSpaceFree(space);
    for (size_t i = 0; i < BONES + 4; i++)
        (i < BONES ? peer_free : cpShapeFree)(shapes[i]);
    scatter_free(&scatter);
    return timing;
}

static struct timing time_peer_settling(struct tuning tuning, int seeds)
{
    struct timing mean = {0, 0};
    for (int seed = 0; seed < seeds; seed++) {
        struct timing timing = peer_settle(tuning, (uint64_t)seed);
        mean.seconds += timing.seconds / seeds;
        mean.tally += timing.tally / seeds;
    }
    return mean;
}

// A negative slop makes it push past touching, as the scatter does.
static struct tuning peer_tune(void)
{
    const int iterations[] = {4, 8, 16, 32};
    const double corrected[] = {0.8, 1}, slops[] = {0.008, 0.005, 0, -0.2};
    struct tuning best = {0};
    double least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(iterations) * COUNT_OF(corrected) * COUNT_OF(slops) * 2; i++) {
        struct tuning tuning = {iterations[i % 4], corrected[i / 4 % 2], slops[i / 16], i / 8 % 2 == 1};
        double seconds = time_peer_settling(tuning, 5).seconds;
        if (seconds < least) {
            least = seconds;
            best = tuning;
        }
    }
    return best;
}
#endif

static void compare(void)
{
    struct box_pool *pool = pool_make();
    struct timing test = {0}, depth = {0}, settle = {0};
#ifdef HAVE_CHIPMUNK
    struct tuning tuning = peer_tune();
    struct timing peer_test = {0}, peer_settling = {0};
#endif
    for (int turn = 0; turn < TURNS; turn++) {
        keep_best(&test, time_pairs(pool, false));
        keep_best(&depth, time_pairs(pool, true));
        keep_best(&settle, time_settling());
#ifdef HAVE_CHIPMUNK
        keep_best(&peer_test, time_peer_pairs(pool));
        keep_best(&peer_settling, time_peer_settling(tuning, SEEDS));
#endif
    }
    free(pool);
    printf("pair test: %.1f ns, or %.1f ns with depth and direction; %.1f%% overlap\n", test.seconds * 1e9,
           depth.seconds * 1e9, test.tally * 100);
    printf("settle 91 bones at 60%%: %.3f ms in %.1f sweeps\n", settle.seconds * 1e3, settle.tally);
#ifdef HAVE_CHIPMUNK
    printf("Chipmunk pair test: %.1f ns; %.1f%% overlap\n", peer_test.seconds * 1e9, peer_test.tally * 100);
    printf("Chipmunk settle: %.3f ms in %.1f steps (%d iterations, %.0f%% corrected a step, slop %g, %s)\n",
           peer_settling.seconds * 1e3, peer_settling.tally, tuning.iterations, tuning.corrected * 100, tuning.slop,
           tuning.hashed ? "spatial hash" : "tree");
    printf("times Chipmunk's speed: pair test %.1f (with depth %.1f), settle %.1f\n", peer_test.seconds / test.seconds,
           peer_test.seconds / depth.seconds, peer_settling.seconds / settle.seconds);
#else
    puts("Chipmunk is not installed. On Debian: apt-get install libchipmunk-dev");
#endif
}

static bool sweep(double coverage, uint64_t seeds)
{
    unsigned scatters = 0, in_rows = 0;
    double worst = 0;
    for (int set = 0; set <= 18; set++)
        for (uint64_t seed = 0; seed < seeds; seed++, scatters++) {
            struct scatter scatter = drop((uint16_t)((set + 1) * (set + 2) / 2), coverage, seed);
            scatter_settle(&scatter);
            worst = greater(worst, sample_worst_overlap(scatter.boxes, scatter.count, scatter.table));
            in_rows += scatter.sweeps > scatter.sweep_cap;
            scatter_free(&scatter);
        }
    printf("sets 0 to 18 at %.0f%%: %u scatters, deepest overlap %.4f, %u laid in rows\n", coverage * 100, scatters,
           worst, in_rows);
    return worst <= 0.01;
}

int main(void)
{
    compare();
    return sweep(0.6, 200) && sweep(0.75, 200) && sweep(SCATTER_MOST_COVERAGE, 50) ? EXIT_SUCCESS : EXIT_FAILURE;
}
