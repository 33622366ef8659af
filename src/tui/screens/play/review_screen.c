#include "tui/screens/play/review_screen.h"
#include "ai/coach/review.h"
#include "base/memory.h"
#include "base/worker.h"
#include "tui/widgets/widgets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { PROGRESS_MS = 100, AXIS_WIDTH = 6, WIDEST = 100, DETAIL_ROWS = 4, EIGHTHS = 8 };

// There is time for this, since only one seat is graded.
static const struct player grader = {.kind = PLAYER_MASTER};

static const struct style plain = {INK_TEXT, INK_PANEL, EMPHASIS_NONE}, muted = {INK_MUTED, INK_PANEL, EMPHASIS_NONE};

struct review_panel {
    struct worker worker;
    struct round_record round;
    uint8_t seat;
    struct naming naming;
    struct review review; // the worker's until `ready`
    bool ready;
    int chosen, top, page_rows;
};

static void review_panel_think(struct worker *worker)
{
    struct review_panel *panel = CONTAINER_OF(worker, struct review_panel, worker);
    review_round(&panel->review, &grader, &panel->round, (uint8_t)(1U << panel->seat), &worker->stop);
    review_sort(&panel->review);
}

struct review_panel *review_panel_open(const struct round_record *round, uint8_t seat, const struct naming *naming,
                                       struct error *error)
{
    struct review_panel *panel = memory_allocate(1, sizeof *panel);
    panel->round = *round;
    panel->round.turns = memory_allocate(round->turn_count + 1, sizeof *round->turns);
    for (size_t i = 0; i < round->turn_count; i++)
        panel->round.turns[i] = round->turns[i];
    panel->seat = seat;
    panel->naming = *naming;
    if (worker_start(&panel->worker, review_panel_think, error))
        return panel;
    review_panel_close(panel);
    return NULL;
}

void review_panel_close(struct review_panel *panel)
{
    if (panel == NULL)
        return;
    worker_cancel(&panel->worker);
    review_free(&panel->review);
    free(panel->round.turns);
    free(panel);
}

int review_panel_fd(const struct review_panel *panel)
{
    return worker_fd(&panel->worker);
}

int review_panel_timeout(const struct review_panel *panel)
{
    return panel->ready ? -1 : PROGRESS_MS;
}

static enum ink review_grade_ink(enum grade grade)
{
    if (grade <= GRADE_GOOD)
        return INK_GOOD;
    return grade == GRADE_SLIP ? INK_ACCENT : INK_WARNING;
}

// The seat's latest choice at a turn, or -1.
static int review_choice_at(const struct review *review, size_t turn)
{
    int found = -1;
    for (int i = 0; i < (int)review->choice_count; i++)
        if (review->choices[i].turn <= turn && (found < 0 || review->choices[i].turn > review->choices[found].turn))
            found = i;
    return found;
}

static void review_draw_bar(struct canvas *canvas, struct rect bar, float chance, enum ink ink)
{
    long eighths = MAX(lroundf(chance * (float)(bar.height * EIGHTHS)), 1);
    for (int row = bar.row + bar.height - 1; row >= bar.row && eighths > 0; row--, eighths -= EIGHTHS)
        canvas_put(canvas, bar.col, row, U'▁' - 1 + (uint32_t)MIN(eighths, EIGHTHS),
                   (struct style){ink, INK_PANEL, EMPHASIS_NONE});
}

// The last row of the area marks the chosen move, and those that cost most.
static void review_draw_plot(const struct review_panel *panel, struct canvas *canvas, struct rect area)
{
    const struct review *review = &panel->review;
    int height = area.height - 1, left = area.col + AXIS_WIDTH;
    size_t moments = review->turn_count + 1, room = (size_t)MAX(area.width - AXIS_WIDTH, 1);
    size_t columns = moments > room ? room : room / moments * moments;
    for (int row = 0; row < height; row++)
        canvas_put(canvas, left - 1, area.row + row, U'│', muted);
    canvas_text(canvas, area.col, area.row, muted, "100%");
    canvas_text(canvas, area.col + 2, area.row + height - 1, muted, "0%");
    for (size_t column = 0; column < columns; column++) {
        size_t turn = ((column + 1) * moments - 1) / columns;
        int choice = review_choice_at(review, turn);
        bool is_chosen = choice == panel->chosen && review->choices[choice].turn == turn;
        struct rect bar = {left + (int)column, area.row, 1, height};
        review_draw_bar(canvas, bar, review_chance_at(review, panel->seat, turn), is_chosen ? INK_ACCENT : INK_MUTED);
        if (choice >= 0)
            canvas_mark_spot(canvas, bar, SPOT_ITEM, choice);
    }
    for (size_t i = 0; i < review->choice_count; i++)
        if (review->choices[i].grade >= GRADE_MISTAKE)
            canvas_put(canvas, left + (int)(review->choices[i].turn * columns / moments), area.row + height, '?',
                       (struct style){INK_WARNING, INK_PANEL, EMPHASIS_BOLD});
    if (review->choice_count > 0)
        canvas_put(canvas, left + (int)(review->choices[panel->chosen].turn * columns / moments), area.row + height,
                   U'▲', (struct style){INK_ACCENT, INK_PANEL, EMPHASIS_BOLD});
}

static void review_draw_list(struct review_panel *panel, struct canvas *canvas, struct rect area)
{
    int count = (int)panel->review.choice_count;
    canvas_printf(canvas, area.col, area.row++, muted, "%4s %-13s %-7s %4s", "turn", "move", "grade", "cost");
    panel->page_rows = --area.height;
    panel->top = MAX(MIN(MIN(panel->top, count - area.height), panel->chosen), MAX(panel->chosen - area.height + 1, 0));
    for (int i = panel->top; i < MIN(count, panel->top + area.height); i++) {
        const struct graded_choice *choice = &panel->review.choices[i];
        const struct rules *rules = &panel->round.before.rules;
        struct rect row = {area.col, area.row + i - panel->top, area.width, 1};
        struct style style = {INK_TEXT, i == panel->chosen ? INK_HIGHLIGHT : INK_PANEL, EMPHASIS_NONE};
        canvas_fill(canvas, row, style.background);
        int col = canvas_printf(canvas, row.col, row.row, style, "%4zu %-13s ", choice->turn + 1,
                                move_name(rules, choice->played.move).text);
        col = canvas_printf(canvas, col, row.row,
                            (struct style){review_grade_ink(choice->grade), style.background, EMPHASIS_BOLD}, "%-7s ",
                            coach_text_grade(choice->grade));
        if (choice->grade != GRADE_BEST)
            col = canvas_printf(canvas, col, row.row, style, "%3.0f%%", choice->played.cost * 100);
        if (choice->grade >= GRADE_SLIP && col + 24 <= row.col + row.width)
            canvas_printf(canvas, col + 2, row.row, style, "better: %s", move_name(rules, choice->best.move).text);
        canvas_mark_spot(canvas, row, SPOT_ITEM, i);
    }
    widget_more(canvas, area, panel->top > 0, panel->top + area.height < count);
}

static void review_draw_verdict(const struct review_panel *panel, struct canvas *canvas, struct rect area,
                                const char *line, const struct advised_move *advised)
{
    canvas_text_within(canvas, area.col, area.row, area.width, plain, line);
    canvas_text_within(canvas, area.col + 1, area.row + 1, area.width - 1, muted,
                       coach_text_reasons(&panel->naming, &panel->round.before.rules, advised).text);
}

static void review_draw_results(struct review_panel *panel, struct canvas *canvas, struct rect area)
{
    int plot_rows = MIN(area.height / 3, 12);
    canvas_text_within(canvas, area.col, area.row, area.width, muted, "Chance to win the round, turn by turn");
    review_draw_plot(panel, canvas, (struct rect){area.col, area.row + 1, area.width, plot_rows});
    struct rect list = {area.col, area.row + 1 + plot_rows, area.width, area.height - plot_rows - DETAIL_ROWS - 2};
    if (panel->review.choice_count == 0) {
        canvas_text_within(canvas, list.col, list.row + 1, list.width, plain, coach_text_all_forced());
        return;
    }
    list.height = MIN(list.height, (int)panel->review.choice_count + 1);
    review_draw_list(panel, canvas, list);
    const struct graded_choice *choice = &panel->review.choices[panel->chosen];
    struct rect detail = {area.col, list.row + list.height + 1, area.width, 2};
    review_draw_verdict(panel, canvas, detail, coach_text_made(&panel->round.before.rules, choice).text,
                        &choice->played);
    detail.row += 2;
    if (choice->grade != GRADE_BEST)
        review_draw_verdict(panel, canvas, detail, coach_text_best(&panel->round.before.rules, choice).text,
                            &choice->best);
}

void review_panel_draw(struct review_panel *panel, struct canvas *canvas)
{
    static const struct key_hint hints[] = {
        {"Esc", "close", K_ESCAPE, 0},
        {"Enter", "replay", K_ENTER, 0},
        {"↑↓", "by cost", 0, 1},
        {"←→", "by turn", 0, 2},
    };
    panel->ready |= worker_collect(&panel->worker);
    char detail[NAME_SIZE + 32];
    snprintf(detail, sizeof detail, "round %d, %s", panel->round.before.round + 1,
             panel->naming.names[panel->seat].text);
    canvas_fill(canvas, (struct rect){0, 0, canvas->cols, canvas->rows}, INK_PANEL);
    widget_title(canvas, "Review", detail);
    struct rect area = {1, 2, MIN(canvas->cols - 2, WIDEST), canvas->rows - 3};
    if (!panel->ready)
        canvas_printf(canvas, area.col, area.row, muted, "Grading turn %zu of %zu…",
                      MIN(atomic_load(&panel->review.turns_done) + 1, panel->round.turn_count),
                      panel->round.turn_count);
    else if (panel->review.point_count == 0)
        canvas_paragraph(canvas, area, plain,
                         "There is nothing to grade: this seat has not moved, or its hand is hidden.");
    else
        review_draw_results(panel, canvas, area);
    widget_keys(canvas, hints, panel->ready && panel->review.choice_count > 0 ? COUNT_OF(hints) : 1);
}

// The choice made just before or after the chosen one; else the same.
static int review_step_in_time(const struct review_panel *panel, bool forwards)
{
    const struct review *review = &panel->review;
    size_t now = review->choices[panel->chosen].turn;
    for (size_t step = 1; forwards ? now + step < review->turn_count : step <= now; step++) {
        int found = review_choice_at(review, forwards ? now + step : now - step);
        if (found >= 0 && found != panel->chosen)
            return found;
    }
    return panel->chosen;
}

enum review_action review_panel_input(struct review_panel *panel, struct input input, size_t *turn)
{
    int32_t key = input.kind == INPUT_KEY ? input.key : 0;
    int count = panel->ready ? (int)panel->review.choice_count : 0;
    if (input.kind == INPUT_QUIT || key == K_ESCAPE || key == 'q' || (key == K_ENTER && panel->ready && count == 0))
        return REVIEW_CLOSE;
    if (count == 0)
        return REVIEW_STAY;
    bool clicked = input.kind == INPUT_PRESS && input.spot.kind == SPOT_ITEM && input.spot.value < count;
    if (key == K_ENTER || (clicked && input.spot.value == panel->chosen)) {
        *turn = panel->review.choices[panel->chosen].turn;
        return REVIEW_JUMP;
    }
    if (clicked)
        panel->chosen = input.spot.value;
    else if (key == K_LEFT || key == K_RIGHT)
        panel->chosen = review_step_in_time(panel, key == K_RIGHT);
    else
        panel->chosen = widget_scroll(key, panel->chosen, MAX(panel->page_rows, 1), count - 1);
    return REVIEW_STAY;
}
