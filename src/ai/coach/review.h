// Grades each choice of a round on what its player knew at the time.
#pragma once

#include "ai/coach/coach.h"
#include "match/record.h"

struct graded_choice {
    size_t turn; // its index in the round's turns
    uint8_t seat;
    enum grade grade;
    struct advised_move played, best;
};

// A seat's chance to win the round, as it could judge it on making a move.
struct chance_point {
    size_t turn;
    uint8_t seat;
    float win;
};

struct review {
    bool skips_forced;             // set beforehand, if only the choices are wanted
    struct graded_choice *choices; // in the order played
    size_t choice_count, choice_capacity;
    struct chance_point *points; // likewise; forced moves too, and the result of a finished round
    size_t point_count, point_capacity;
    size_t turn_count;
    atomic_size_t turns_done; // another thread may watch this
};

// Fills a zeroed review for those of `seats`, a bit each, whose hands the record shows. The same round always gets
// the same grades. Once `*stop` is set it returns with what it has; `stop` may be NULL.
void review_round(struct review *review, const struct player *coach, const struct round_record *round, uint8_t seats,
                  const atomic_bool *stop);
void review_free(struct review *review);

// The advice that a review grades the seat to play by.
void review_advise(const struct player *coach, const struct view *view, const atomic_bool *stop, struct advice *advice);

// Puts the costliest choices first, and equal ones in the order played.
void review_sort(struct review *review);

// A seat's latest chance at a turn; before its first, that one. Negative if it has none.
float review_chance_at(const struct review *review, uint8_t seat, size_t turn);
