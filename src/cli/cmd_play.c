#include "cli/sitting.h"

#include <string.h>

static bool play_read_header(const struct arguments *arguments, const struct config *config, struct header *header,
                             struct error *error)
{
    if (!game_options_read(arguments, config, arguments->operand_count > 0 ? arguments->operands[0] : "draw", header,
                           error))
        return false;
    for (uint8_t seat = 1; seat < header->rules.players; seat++)
        strlcpy(header->players[seat], "steady", PLAYER_TEXT_SIZE);
    return game_options_seats(arguments, header, error);
}

static enum status play_command_run(const struct arguments *arguments)
{
    struct sitting sitting;
    enum status status = sitting_begin(&sitting, arguments);
    if (status != STATUS_DONE)
        return status;
    struct header header;
    struct error error;
    const char *path = arguments_value(arguments, "record");
    sitting.plain |= path != NULL && strcmp(path, "-") == 0;
    if (play_read_header(arguments, &sitting.config, &header, &error))
        status = sitting_play(&sitting, local_start(&sitting.setup, &header, path, &error), &error);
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
