#include "cli/command.h"

#include "cli/page.h"
#include "profile/results.h"

#include <jansson.h>

static void stats_print_json(const struct tally *tally)
{
    json_t *object =
        json_pack("{ss? ss? sI sI sI sI sI sI sI}", "game", tally->game[0] ? tally->game : NULL, "opponent",
                  tally->opponent[0] ? tally->opponent : NULL, "matches", (json_int_t)tally->matches, "wins",
                  (json_int_t)tally->wins, "ties", (json_int_t)tally->ties, "streak", (json_int_t)tally->streak,
                  "best_streak", (json_int_t)tally->best_streak, "with_undo", (json_int_t)tally->with_undo,
                  "wins_with_undo", (json_int_t)tally->wins_with_undo);
    json_dumpf(object, stdout, JSON_ENSURE_ASCII);
    putchar('\n');
    json_decref(object);
}

static enum status stats_command_run(const struct arguments *arguments)
{
    struct home home;
    struct results results;
    struct error error;
    if (!home_find(&home, &error) || !results_load(&results, &home, &error))
        return command_failed(&error);
    if (arguments_have(arguments, "json")) {
        for (size_t i = 0; i < results.count; i++)
            stats_print_json(&results.tallies[i]);
        stats_print_json(&results.all);
        if (results.unreadable > 0)
            fprintf(stderr, "bones: left out %zu of the results' lines, the first being line %zu\n", results.unreadable,
                    results.first_unreadable);
    } else {
        struct buffer text = {0};
        results_describe(&results, page_width(), &text);
        page_print(buffer_text(&text));
        buffer_free(&text);
    }
    results_free(&results);
    return STATUS_DONE;
}

const struct command command_stats = {
    .name = "stats",
    .summary = "Show your matches, wins and streaks, by game and opponent.",
    .options =
        (const struct command_option[]){{"json", NULL, "an object for each game and opponent, then the total"}, {0}},
    .run = stats_command_run,
};
