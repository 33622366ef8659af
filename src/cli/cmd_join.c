#include "cli/visit.h"

enum status visit_join(struct visit *visit, const struct arguments *arguments)
{
    char table[NAME_SIZE];
    struct error error;
    if (arguments->operand_count == 0) {
        visit->plain = visit_is_plain(visit, arguments);
        return visit->in_lobby ? STATUS_DONE : visit_lobby(visit);
    }
    if (!visit_table_name(arguments, table, &error))
        return command_misused(arguments, &error);
    return visit_sit(visit, arguments, remote_join(&visit->identity, table, false));
}

static enum status join_run(const struct arguments *arguments)
{
    return visit_as_host(arguments, visit_join);
}

const struct command command_join = {
    .name = "join",
    .operands = "[TABLE]",
    .summary = "Sit down at a shared table, or come back to your seat.",
    .details = "With no TABLE, it opens the lobby.",
    .most_operands = 1,
    .options =
        (const struct command_option[]){{"rematch", NULL, "if the match is over, start another"}, VISIT_OPTIONS, {0}},
    .run = join_run,
};
