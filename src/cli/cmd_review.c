#include "ai/coach/review.h"
#include "cli/coaching.h"
#include "record/load.h"

#include <math.h>

enum { PLOT_ROWS = 5, PLOT_COLUMNS = 64, EVERY_SEAT = 0xff };

struct request {
    struct player coach;
    int64_t seat, round; // 0 for all
    bool json;
    size_t match, rounds_reviewed;
};

static void review_print_json(const struct request *request, const struct header *header,
                              const struct round_record *round, const struct review *review)
{
    for (size_t i = 0; i < review->choice_count; i++) {
        const struct graded_choice *choice = &review->choices[i];
        json_t *object = json_pack("{s:I, s:i, s:I, s:i, s:s}", "match_number", (json_int_t)request->match, "round",
                                   round->before.round + 1, "turn", (json_int_t)choice->turn + 1, "seat",
                                   choice->seat + 1, "grade", grade_name(choice->grade));
        json_object_update_new(object, coaching_move_json(header, choice->seat, &choice->played));
        json_object_set_new(object, "best", coaching_move_json(header, choice->seat, &choice->best));
        coaching_print_json(object);
    }
}

static void review_print_choices(const struct header *header, const struct review *review)
{
    const struct rules *rules = &header->rules;
    if (review->choice_count == 0)
        puts(coach_text_all_forced());
    else
        printf("%4s %4s  %-13s %-7s %4s %7s %5s\n", "turn", "seat", "move", "grade", "cost", "points", "win");
    for (size_t i = 0; i < review->choice_count; i++) {
        const struct graded_choice *choice = &review->choices[i];
        const struct advised_move *played = &choice->played, *best = &choice->best;
        printf("%4zu %4d  %-13s %-7s %3.0f%% %+7.1f %4.0f%%  ", choice->turn + 1, choice->seat + 1,
               move_name(rules, played->move).text, coach_text_grade(choice->grade), played->cost * 100, played->value,
               played->win * 100);
        coaching_print_reasons(header, choice->seat, played);
        if (choice->grade >= GRADE_SLIP) {
            printf("%9s  %-26s %+7.1f %4.0f%%  ", "better", move_name(rules, best->move).text, best->value,
                   best->win * 100);
            coaching_print_reasons(header, choice->seat, best);
        }
    }
}

// Each row is worth a fifth, and a cell is empty, half full or full.
static void review_print_plot(const struct review *review, const struct header *header, uint8_t seat)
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
    printf("%6s+%.*s\n%7sturn 1%*zu\n", "", (int)columns,
           "----------------------------------------------------------------", "", (int)columns - 6,
           review->turn_count);
}

static void review_print_text(const struct request *request, const struct header *header,
                              const struct round_record *round, struct review *review)
{
    printf("%s%s\n\n", request->rounds_reviewed > 0 ? "\n" : "", coach_text_review_title(round, request->match).text);
    review_sort(review);
    review_print_choices(header, review);
    // The computers' chances would only be clutter beside a person's.
    uint8_t plotted = request->seat == 0 && header_humans(header) != 0 ? header_humans(header) : EVERY_SEAT;
    for (uint8_t seat = 0; seat < header->rules.players; seat++)
        if ((plotted >> seat & 1) && review_chance_at(review, seat, 0) >= 0)
            review_print_plot(review, header, seat);
}

static void review_match(struct request *request, const struct record *record)
{
    request->match++;
    for (size_t i = 0; i < record->round_count && !ferror(stdout); i++) {
        const struct round_record *round = &record->rounds[i];
        if (request->round != 0 && request->round != round->before.round + 1)
            continue;
        struct review review = {0};
        review_round(&review, &request->coach, round,
                     (uint8_t)(request->seat == 0 ? EVERY_SEAT : 1U << (request->seat - 1)), NULL);
        if (request->json)
            review_print_json(request, &record->header, round, &review);
        else if (review.point_count > 0)
            review_print_text(request, &record->header, round, &review);
        request->rounds_reviewed += review.point_count > 0;
        review_free(&review);
        fflush(stdout);
    }
}

static enum status review_run(const struct arguments *arguments)
{
    struct error error;
    struct request request = {.json = arguments_have(arguments, "json")};
    if (!coaching_player(arguments, "strong", &request.coach, &error) ||
        !arguments_number(arguments, "seat", 1, MAX_SEATS, &request.seat, &error) ||
        !arguments_number(arguments, "round", 1, MAX_ROUNDS, &request.round, &error))
        return command_misused(arguments, &error);
    if (request.coach.kind != PLAYER_STRONG && request.coach.kind != PLAYER_MASTER) {
        error_set(&error, "only strong and master can grade moves");
        return command_misused(arguments, &error);
    }
    struct loader *loader = loader_open(arguments->operands[0], true, &error);
    enum load_result result = LOAD_FAILED;
    while (loader != NULL && (result = loader_next(loader, &error)) == LOAD_MATCH)
        review_match(&request, &loader_reader(loader)->record);
    loader_close(loader);
    if (result == LOAD_END && request.rounds_reviewed == 0) {
        error_set(&error, "%s: nothing to review: it has no move%s%s from a hand that it shows", arguments->operands[0],
                  request.seat != 0 ? " by that seat" : "", request.round != 0 ? " in that round" : "");
        // A new game is no mistake, but asking for what is not there is.
        if (request.seat != 0 || request.round != 0)
            return command_failed(&error);
        text_print(stderr, error.text);
        fputc('\n', stderr);
    }
    return result == LOAD_END ? STATUS_DONE : command_failed(&error);
}

const struct command command_review = {
    .name = "review",
    .operands = "FILE",
    .summary = "Grade every choice in a record, on what its player knew at the time.",
    .details = "A choice's cost is how much worse it was than the best move, where 100% is a won round thrown away.",
    .least_operands = 1,
    .most_operands = 1,
    .options =
        (const struct command_option[]){{"seat", "N", "only this seat's choices"},
                                        {"round", "N", "only this round"},
                                        {"player", "PLAYER", "who grades: strong (the default) or master"},
                                        {"json", NULL, "print one JSON object for each choice, in the order played"},
                                        {0}},
    .run = review_run,
};
