#include "base/rng.h"
#include "base/translate.h"
#include "cli/options/command.h"
#include "cli/options/game_options.h"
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
    bool shown = screens_show(&config.settings, toss_screen_new(&config.settings, seed), &error);
    config_free(&config);
    return shown ? STATUS_DONE : command_failed(&error);
}

const struct command command_toss = {
    .name = "toss",
    .summary = N_("The free table: drag, turn and throw bones."),
    .details = N_("Use the mouse or the keyboard. Press ? at the table for the keys."),
    .options = (const struct command_option[]){{"seed", "N", N_("the same seed lays the same table")}, {0}},
    .run = toss_command_run,
};
