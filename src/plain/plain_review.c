#include "plain/plain_review.h"

#include "base/chart.h"
#include "base/memory.h"
#include "base/print.h"
#include "base/translate.h"
#include "text/coach_text.h"

#include <stdlib.h>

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

void plain_review_plot(const struct review *review, const struct header *header, uint8_t seat)
{
    size_t moments = review->turn_count + 1;
    float *chances = memory_allocate(moments, sizeof *chances);
    for (size_t turn = 0; turn < moments; turn++)
        chances[turn] = 100 * review_chance_at(review, seat, turn);
    struct buffer text = {0};
    buffer_printf(&text, "\n%s\n", coach_text_plot_title(header, seat).text);
    chart_write(&(struct chart){chances, moments, PLOT_COLUMNS, PLOT_ROWS, 0, 100 / PLOT_ROWS, "%",
                                (const char *const[]){".", "#", NULL}, _("turn 1"),
                                say("%zu", review->turn_count).text},
                &text);
    text_print(stdout, buffer_text(&text));
    buffer_free(&text);
    free(chances);
}
