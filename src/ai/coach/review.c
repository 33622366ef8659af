#include "ai/coach/review.h"

#include "ai/eval/twins.h"
#include "ai/eval/utility.h"
#include "base/memory.h"
#include "match/playback.h"

#include <stdlib.h>

static void review_add_point(struct review *review, struct chance_point point)
{
    review->points = memory_grow(review->points, &review->point_capacity, review->point_count + 1, sizeof point);
    review->points[review->point_count++] = point;
}

// The same bone on either of two like ends is no choice.
static bool review_had_choice(const struct view *view)
{
    struct move_list legal;
    position_moves(view->position, view->hand, &legal);
    twins_drop(view->position, &legal);
    return legal.count > 1;
}

static void review_add_turn(struct review *review, const struct view *view, struct move move,
                            const struct advice *advice)
{
    struct graded_choice choice = {view->history->count, view->seat, GRADE_BEST, *advice_find(advice, move),
                                   advice->moves[0]};
    review_add_point(review, (struct chance_point){choice.turn, choice.seat, choice.played.win});
    if (!review_had_choice(view))
        return;
    choice.played.move = move;
    choice.grade = grade_of(choice.played.cost);
    if (choice.grade == GRADE_BEST)
        choice.best = choice.played;
    review->choices = memory_grow(review->choices, &review->choice_capacity, review->choice_count + 1, sizeof choice);
    review->choices[review->choice_count++] = choice;
}

static void review_add_result(struct review *review, const struct round_record *round, const struct playback *playback,
                              uint8_t seats)
{
    struct position end = playback->known.position;
    for (uint8_t seat = 0; seat < end.rules.players; seat++)
        end.scores[seat] = round->scores[seat];
    for (uint8_t seat = 0; seat < end.rules.players; seat++)
        if (seats >> seat & 1)
            review_add_point(review, (struct chance_point){round->turn_count, seat,
                                                           utility_round_share(&round->before, &end, seat)});
}

void review_advise(const struct player *coach, const struct view *view, const atomic_bool *stop, struct advice *advice)
{
    struct rng rng = rng_stream(0, view->history->count);
    coach_advise(coach, view, &rng, stop, advice);
}

void review_round(struct review *review, const struct player *coach, const struct round_record *round, uint8_t seats,
                  const atomic_bool *stop)
{
    struct advice *advice = memory_allocate(1, sizeof *advice);
    struct playback playback;
    uint8_t reviewed = 0;
    size_t turn = 0;
    review->turn_count = round->turn_count;
    playback_seek(&playback, round, 0);
    for (; turn < round->turn_count && (stop == NULL || !atomic_load(stop)); turn++) {
        uint8_t seat = round->turns[turn].seat;
        unsigned bit = 1U << seat;
        struct view view = playback_view(&playback, seat);
        if ((seats & bit) != 0 && round->turns[turn].by == MOVER_SEAT && playback_knows_hand(&playback, seat) &&
            (!review->skips_forced || review_had_choice(&view))) {
            review_advise(coach, &view, stop, advice);
            review_add_turn(review, &view, round->turns[turn].move, advice);
            reviewed = (uint8_t)(reviewed | bit);
        }
        playback_step(&playback, round);
        atomic_store(&review->turns_done, turn + 1);
    }
    if (turn == round->turn_count && round->ending != ENDING_NONE)
        review_add_result(review, round, &playback, reviewed);
    free(advice);
}

void review_free(struct review *review)
{
    free(review->choices);
    free(review->points);
}

static int review_compare(const void *one, const void *other)
{
    const struct graded_choice *a = one, *b = other;
    float a_cost = a->grade == GRADE_BEST ? 0 : a->played.cost, b_cost = b->grade == GRADE_BEST ? 0 : b->played.cost;
    if (a_cost != b_cost)
        return a_cost > b_cost ? -1 : 1;
    return (a->turn > b->turn) - (a->turn < b->turn);
}

void review_sort(struct review *review)
{
    if (review->choice_count > 0)
        qsort(review->choices, review->choice_count, sizeof *review->choices, review_compare);
}

float review_chance_at(const struct review *review, uint8_t seat, size_t turn)
{
    float chance = -1;
    for (size_t i = 0; i < review->point_count; i++)
        if (review->points[i].seat == seat && (chance < 0 || review->points[i].turn <= turn))
            chance = review->points[i].win;
    return chance;
}
