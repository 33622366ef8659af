// Trains a file of weights from nothing, by self-play:
//
//     make src/tools/training/trainer && src/tools/training/trainer teams ../src/ai/network/teams.weights
//
// Every round has a seed of its own, so the weights are the same on any number of processors.
#include "arena/thread_pool.h"
#include "base/memory.h"
#include "tools/training/courses.h"
#include "tools/training/self_play.h"

#include <err.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { WARMING_STEPS = 200, REPORTS = 10 };
static const float first_rate = 0.0025F;
// The last steps take longer over each move, to mend what the forecaster misjudges.
static const float hasty_share = 0.85F;

struct trainer {
    const struct course *course;
    struct pupil pupil;
    int step;
    atomic_int rounds_begun; // in this step
};

struct trainer_thread {
    pthread_t thread;
    struct trainer *trainer;
    struct lessons lessons;
};

static void *trainer_play(void *argument)
{
    struct trainer_thread *thread = argument;
    struct trainer *trainer = thread->trainer;
    for (int round; (round = atomic_fetch_add(&trainer->rounds_begun, 1)) < trainer->course->rounds;) {
        struct rng rng = rng_stream((uint64_t)trainer->step, (uint64_t)round);
        struct rules rules = course_draw(trainer->course, &rng);
        self_play_round(&trainer->pupil, &rules, &rng, &thread->lessons);
    }
    return NULL;
}

static void trainer_gather(uint32_t *restrict sums, uint32_t *restrict more, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sums[i] += more[i];
        more[i] = 0;
    }
}

static void trainer_step(struct trainer *trainer, struct trainer_thread *threads, int count, int steps)
{
    float done = (float)trainer->step / (float)steps;
    trainer->pupil.horizon = done > hasty_share;
    atomic_store(&trainer->rounds_begun, 0);
    for (int i = 1; i < count; i++)
        if (pthread_create(&threads[i].thread, NULL, trainer_play, &threads[i]) != 0)
            errx(1, "cannot start a thread");
    trainer_play(&threads[0]);
    for (int i = 1; i < count; i++)
        pthread_join(threads[i].thread, NULL);
    trainer->step++;

    float rate = first_rate * (1 - done) * fminf(1, (float)trainer->step / WARMING_STEPS);
    for (int network = 0; network < NETWORKS; network++) {
        struct learner *learner = &trainer->pupil.learners[network];
        for (int i = 1; i < count; i++)
            trainer_gather(threads[0].lessons.gradients[network], threads[i].lessons.gradients[network],
                           learner->count);
        learner_step(learner, threads[0].lessons.gradients[network], rate);
    }
}

static void trainer_train(struct trainer *trainer, int steps)
{
    int count = pool_processors();
    struct trainer_thread *threads = memory_allocate((size_t)count, sizeof *threads);
    for (int i = 0; i < count; i++) {
        threads[i].trainer = trainer;
        lessons_begin(&threads[i].lessons, &trainer->pupil);
    }
    while (trainer->step < steps) {
        trainer_step(trainer, threads, count, steps);
        struct lessons *lessons = &threads[0].lessons;
        if (trainer->step % (steps / REPORTS + 1) == 0) {
            fprintf(stderr, "step %d of %d: %ld choices, error %.4f\n", trainer->step, steps,
                    (long)lessons->choice_count, lessons->loss / (double)lessons->choice_count);
            lessons->choice_count = 0;
            lessons->loss = 0;
        }
    }
    for (int i = 0; i < count; i++)
        lessons_free(&threads[i].lessons);
    free(threads);
}

int main(int argc, char **argv)
{
    struct trainer trainer = {.course = argc == 3 || argc == 4 ? course_find(argv[1]) : NULL};
    if (trainer.course == NULL)
        errx(2, "usage: trainer block|draw|teams|count|train|chickenfoot|trick FILE [STEPS]");
    const char *fault = NULL;
    int steps = argc == 4 ? (int)strtonum(argv[3], 1, INT32_MAX, &fault) : trainer.course->steps;
    if (fault != NULL)
        errx(2, "the number of steps is %s", fault);
    FILE *file = fopen(argv[2], "wb");
    if (file == NULL)
        err(1, "cannot write %s", argv[2]);

    struct rng rng = {1};
    struct rules rules = course_draw(trainer.course, &rng);
    struct pupil *pupil = &trainer.pupil;
    pupil->evaluator.family = ai_family_of(&rules);

    learner_begin(&pupil->learners[RATER], &pupil->evaluator.rater, pupil->evaluator.family->rows->seen, &rng);
    learner_begin(&pupil->learners[FORECASTER], &pupil->evaluator.forecaster, pupil->evaluator.family->rows->all, &rng);
    trainer_train(&trainer, steps);
    for (int network = 0; network < NETWORKS; network++) {
        if (network == RATER || pupil->evaluator.family->tuning->horizon != 0)
            learner_write(&pupil->learners[network], file);
        learner_free(&pupil->learners[network]);
    }
    if (ferror(file) || fclose(file) != 0)
        err(1, "cannot write %s", argv[2]);
    return 0;
}
