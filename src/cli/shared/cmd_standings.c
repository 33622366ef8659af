#include "base/print.h"
#include "base/translate.h"
#include "cli/shared/shared_user.h"
#include "net/client/server_call.h"
#include "net/league/standings.h"
#include "tui/widgets/page_print.h"

enum status shared_standings(struct shared_user *user, const struct arguments *arguments)
{
    struct match_results results = {0};
    struct buffer text = {0};
    struct error error;
    if (!server_call_start(&user->identity, &error) || !league_file_load(&results, &user->identity.host, &error)) {
        match_results_free(&results);
        return command_failed(&error);
    }
    if (arguments_have(arguments, "json")) {
        standings_write_json(&results, &text);
        fputs(buffer_text(&text), stdout);
    } else {
        standings_describe(&results, &text);
        page_print(buffer_text(&text));
    }
    buffer_truncate(&text, 0);
    standings_write_damage(&results, &text);
    text_print(stderr, buffer_text(&text));
    buffer_free(&text);
    match_results_free(&results);
    return STATUS_DONE;
}

static enum status standings_run(const struct arguments *arguments)
{
    return shared_user_as_host(arguments, shared_standings);
}

const struct command command_standings = {
    .name = "standings",
    .summary = N_("Show the league of all who have played at the shared tables."),
    .options =
        (const struct command_option[]){{"json", NULL, N_("an object for each person in each game's league")}, {0}},
    .run = standings_run,
};
