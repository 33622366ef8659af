#include "cli/sitting.h"

#include <string.h>

static bool play_read_setup(const struct arguments *arguments, const struct config *config, struct table_setup *setup,
                            struct error *error)
{
    const char *game = arguments->operand_count > 0 ? arguments->operands[0] : "draw";
    return game_options_read(arguments, config, game, setup, error) &&
           game_options_seats(arguments, setup->seats, table_setup_rules(setup).players, error);
}

static enum status play_command_run(const struct arguments *arguments)
{
    struct sitting sitting;
    enum status status = sitting_begin(&sitting, arguments);
    if (status != STATUS_DONE)
        return status;
    struct table_setup setup = table_setup_usual(GAME_DRAW);
    struct error error;
    const char *path = arguments_value(arguments, "record");
    sitting.plain |= path != NULL && strcmp(path, "-") == 0;
    if (play_read_setup(arguments, &sitting.config, &setup, &error))
        status = sitting_play(&sitting, local_start(&sitting.setup, &setup, path, &error), &error);
    else
        status = command_misused(arguments, &error);
    sitting_end(&sitting);
    return status;
}

const struct command command_play = {
    .name = "play",
    .operands = "[GAME]",
    .summary = "Start a match at once.",
    .details = "GAME is draw unless named; \"bones rules\" lists the games. Seat 1 is yours and the others are\n"
               "steady, unless --seat says otherwise. Every move is saved as it is made.",
    .most_operands = 1,
    .options =
        (const struct command_option[]){
            GAME_OPTIONS, SEAT_OPTION, {"record", "FILE", "save the match in this new file"}, SITTING_OPTIONS, {0}},
    .run = play_command_run,
};
