// How one person is getting on in each game: their rating, accuracy, puzzles and daily deals.
#pragma once

#include "profile/daily_results.h"
#include "profile/grades.h"
#include "profile/statistics.h"

struct practice_log {
    struct statistics statistics;
    struct grades grades;
    struct daily_results dailies;
};

// It must be freed even if this fails.
bool practice_log_load(struct practice_log *log, const struct home *home, struct error *error);
void practice_log_free(struct practice_log *log);

// Whether there is anything to tell of a game.
bool practice_log_has_game(const struct practice_log *log, enum game game);
size_t practice_log_count_puzzles(const struct practice_log *log, enum game game);

// In per cent, after each graded match, over the choices of the latest few. The caller frees its values.
struct trend practice_log_accuracy(const struct practice_log *log, enum game game);

// "1180, give or take 90", or "none yet".
struct phrase practice_log_rating_words(const struct personal_rating *rating);

// Each adds lines for the pager, within `width` columns: the plot of a rating, once it has had two matches; and all of
// a game.
void practice_log_plot_rating(const struct personal_rating *rating, int width, int rows, struct buffer *text);
void practice_log_describe(const struct practice_log *log, enum game game, int width, struct buffer *text);

// "Your rating in Draw: 1042 (+18).", of the match just finished; or nothing, if that was not rated.
struct phrase practice_log_last_change(const struct home *home);
