// What the coach made of one person's finished matches: how accurate each was, and its worst mistakes.
#pragma once

#include "ai/coach/review.h"
#include "base/buffer.h"
#include "profile/home.h"

enum { SAVE_KEY_SIZE = NAME_MAX + 24 };

struct graded_match {
    char key[SAVE_KEY_SIZE]; // of its save
    enum game game;
    int64_t time;
    int choices;
    double accuracy; // from 0 to 1
};

struct puzzle {
    struct graded_match match;
    int round, turn; // indices in the save
    double cost;
    char *path; // of the save
};

struct grades {
    struct graded_match *matches; // oldest first
    size_t match_count, match_capacity;
    struct puzzle *puzzles; // not yet solved, costliest first
    size_t puzzle_count, puzzle_capacity;
    size_t ungraded; // finished saves
};

// Damaged lines are skipped, and their matches graded again. A puzzle goes when its save does.
bool grades_load(struct grades *grades, const struct home *home, struct error *error);
void grades_parse_lines(struct grades *grades, const struct buffer *text);
void grades_free(struct grades *grades);

// Grades the newest of the saves that are not graded yet, for some seconds at most. `stop` may be NULL.
bool grades_catch_up(const struct home *home, const atomic_bool *stop, struct error *error);

bool grades_note_solved(const struct home *home, const struct puzzle *puzzle, struct error *error);

// Who grades them.
extern const struct player grades_coach;
