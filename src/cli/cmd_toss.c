#include "cli/command.h"

#include "base/rng.h"
#include "tui/toss.h"

static enum status toss_command_run(const struct arguments *arguments)
{
    struct error error;
    uint64_t seed = rng_system_seed();
    if (!arguments_seed(arguments, &seed, &error))
        return command_misused(arguments, &error);

    struct settings settings = {.mouse = true};
    struct terminal *terminal = terminal_open(&settings, &error);
    if (terminal == NULL)
        return command_failed(&error);
    toss_run(terminal, &settings, seed);
    terminal_close(terminal);
    return STATUS_DONE;
}

const struct command command_toss = {
    .name = "toss",
    .summary = "The free table: drag, turn and throw bones.",
    .details = "Use the mouse or the keyboard. Press ? at the table for the keys.",
    .options = (const struct command_option[]){{"seed", "N", "the same seed lays the same table"}, {0}},
    .run = toss_command_run,
};
