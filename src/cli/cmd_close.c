#include "cli/visit.h"
#include "net/client/server_call.h"

enum status visit_close(struct visit *visit, const struct arguments *arguments)
{
    char table[NAME_SIZE];
    struct error error;
    if (!visit_table_name(arguments, table, &error))
        return command_misused(arguments, &error);
    return server_call_close_table(&visit->identity, table, &error) ? STATUS_DONE : command_failed(&error);
}

static enum status close_run(const struct arguments *arguments)
{
    return visit_as_host(arguments, visit_close);
}

const struct command command_close = {
    .name = "close",
    .operands = "TABLE",
    .summary = "Close a shared table for everybody, and delete its match.",
    .details = "The host can close any table, and a guest those that they opened.",
    .least_operands = 1,
    .most_operands = 1,
    .run = close_run,
};
