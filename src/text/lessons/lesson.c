#include "text/lessons/lesson.h"

const struct lesson *const lessons[LESSON_COUNT] = {&draw_lesson, &fives_lesson, &train_lesson, &trick_lesson};

const struct lesson *lesson_for(enum game game)
{
    for (int i = 0; i < LESSON_COUNT; i++)
        if (lessons[i]->game == game)
            return lessons[i];
    return NULL;
}

struct table_setup lesson_seeded_round(enum game game, uint64_t seed)
{
    struct table_setup setup = table_setup_round(game);
    setup.seeded = true;
    setup.seed = seed;
    return setup;
}
