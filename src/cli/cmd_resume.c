#include "cli/sitting.h"

static enum status resume_run(const struct arguments *arguments)
{
    struct seat seats[MAX_SEATS] = {0};
    struct error error;
    if (!game_options_seats(arguments, seats, MAX_SEATS, &error))
        return command_misused(arguments, &error);
    struct sitting sitting;
    enum status status = sitting_begin(&sitting, arguments);
    if (status != STATUS_DONE)
        return status;
    const char *path = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    status = sitting_play(&sitting, local_resume(&sitting.setup, path, seats, &error), &error);
    sitting_end(&sitting);
    return status;
}

const struct command command_resume = {
    .name = "resume",
    .operands = "[FILE]",
    .summary = "Go on with a saved match, or the latest unfinished one.",
    .details = "An exec: player in the file runs only if --seat names it again.",
    .most_operands = 1,
    .options = (const struct command_option[]){SEAT_OPTION, SITTING_OPTIONS, {0}},
    .run = resume_run,
};
