#include "cli/visit.h"

enum status visit_watch(struct visit *visit, const struct arguments *arguments)
{
    char table[NAME_SIZE];
    struct error error;
    if (!visit_table_name(arguments, table, &error))
        return command_misused(arguments, &error);
    return visit_sit(visit, arguments, remote_join(&visit->identity, table, true));
}

static enum status watch_run(const struct arguments *arguments)
{
    return visit_as_host(arguments, visit_watch);
}

const struct command command_watch = {
    .name = "watch",
    .operands = "TABLE",
    .summary = "Look on at a shared table.",
    .details = "A watcher sees no hand until the round ends.",
    .least_operands = 1,
    .most_operands = 1,
    .options = (const struct command_option[]){VISIT_OPTIONS, {0}},
    .run = watch_run,
};
