#include "cli/command.h"

#include "base/rng.h"
#include "cli/game_options.h"
#include "tui/screens/toss/toss.h"

static enum status toss_command_run(const struct arguments *arguments)
{
    struct error error;
    uint64_t seed = rng_system_seed();
    if (!arguments_seed(arguments, &seed, &error))
        return command_misused(arguments, &error);

    struct home home;
    struct config config;
    if (!game_options_load_config(&home, &config, &error))
        return command_failed(&error);
    struct terminal *terminal = terminal_open(&config.settings, &error);
    enum status status = terminal ? STATUS_DONE : command_failed(&error);
    if (terminal)
        toss_run(terminal, &config.settings, seed);
    terminal_close(terminal);
    config_free(&config);
    return status;
}

const struct command command_toss = {
    .name = "toss",
    .summary = "The free table: drag, turn and throw bones.",
    .details = "Use the mouse or the keyboard. Press ? at the table for the keys.",
    .options = (const struct command_option[]){{"seed", "N", "the same seed lays the same table"}, {0}},
    .run = toss_command_run,
};
