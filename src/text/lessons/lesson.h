// What someone who has never played a game is told in a guided round of it. No sentence speaks of keys, and each of
// those beside the table fits three rows of a phone with a few words more.
#pragma once

#include "match/table_setup.h"
#include "rules/view.h"
#include "text/phrase.h"

struct lesson {
    enum game game;
    struct table_setup (*setup)(void);                                // a round that shows the game well
    const char *opening, *closing;                                    // marked with N_()
    struct phrase (*move)(const struct view *view, struct move move); // why a legal move is one, and what it does
    struct phrase (*misfit)(const struct position *position);         // why a bone cannot be played, when another can
    struct phrase (*waiting)(const struct position *position, const char *name); // during that seat's turn
};

extern const struct lesson draw_lesson, fives_lesson, train_lesson, trick_lesson;

enum { LESSON_COUNT = 4 };
extern const struct lesson *const lessons[LESSON_COUNT];

// NULL for a game that has none.
const struct lesson *lesson_for(enum game game);

// One round of the game, from a seed.
struct table_setup lesson_seeded_round(enum game game, uint64_t seed);
