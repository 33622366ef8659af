#include "plain/plain_review.h"

#include "base/translate.h"
#include "text/coach_text.h"

#include <math.h>

enum { PLOT_ROWS = 5, PLOT_COLUMNS = 64 };

void plain_review_reasons(const struct header *header, uint8_t seat, const struct advised_move *advised)
{
    struct naming naming;
    naming_make(&naming, header, seat);
    text_print(stdout, coach_text_reasons(&naming, &header->rules, advised).text);
    putchar('\n');
}

void plain_review_choices(const struct header *header, const struct review *review)
{
    const struct rules *rules = &header->rules;
    if (review->choice_count == 0)
        puts(coach_text_all_forced());
    else
        printf("%4s %4s  %-13s %-7s %4s %7s %5s\n", _("turn"), _("seat"), _("move"), _("grade"), _("cost"), _("points"),
               _("win"));
    for (size_t i = 0; i < review->choice_count; i++) {
        const struct graded_choice *choice = &review->choices[i];
        const struct advised_move *played = &choice->played, *best = &choice->best;
        printf("%4zu %4d  %-13s %-7s %3.0f%% %+7.1f %4.0f%%  ", choice->turn + 1, choice->seat + 1,
               move_name(rules, played->move).text, coach_text_grade(choice->grade), played->cost * 100, played->value,
               played->win * 100);
        plain_review_reasons(header, choice->seat, played);
        if (choice->grade >= GRADE_SLIP) {
            printf("%9s  %-26s %+7.1f %4.0f%%  ", _("better"), move_name(rules, best->move).text, best->value,
                   best->win * 100);
            plain_review_reasons(header, choice->seat, best);
        }
    }
}

// Each row is worth a fifth, and a cell is empty, half full or full.
void plain_review_plot(const struct review *review, const struct header *header, uint8_t seat)
{
    size_t moments = review->turn_count + 1;
    size_t columns = moments > PLOT_COLUMNS ? PLOT_COLUMNS : PLOT_COLUMNS / moments * moments;
    putchar('\n');
    text_print(stdout, coach_text_plot_title(header, seat).text);
    putchar('\n');
    for (int row = PLOT_ROWS - 1; row >= 0; row--) {
        printf("%4d%% |", (row + 1) * 100 / PLOT_ROWS);
        int blanks = 0;
        for (size_t column = 0; column < columns; column++) {
            size_t turn = ((column + 1) * moments - 1) / columns;
            long halves = lroundf(review_chance_at(review, seat, turn) * PLOT_ROWS * 2) - 2L * row;
            if (halves > 0)
                printf("%*s%c", blanks, "", halves > 1 ? '#' : '.');
            blanks = halves > 0 ? 0 : blanks + 1;
        }
        putchar('\n');
    }
    printf("%6s+%.*s\n%7s%-6s%*zu\n", "", (int)columns,
           "----------------------------------------------------------------", "", _("turn 1"), (int)columns - 6,
           review->turn_count);
}
