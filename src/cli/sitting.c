#include "cli/sitting.h"

#include "plain/plain.h"
#include "tui/screens/play/play.h"

enum status sitting_begin(struct sitting *sitting, const struct arguments *arguments)
{
    struct error error;
    const char *speed_text = arguments_value(arguments, "speed");
    struct settings asked = {0};
    if (speed_text != NULL && !settings_set(&asked, SETTING_SPEED, speed_text, &error))
        return command_misused(arguments, &error);
    if (!game_options_load_config(&sitting->home, &sitting->config, &error))
        return command_failed(&error);
    if (speed_text != NULL)
        sitting->config.settings.speed = asked.speed;
    sitting->setup = (struct local_profile){&sitting->home, &sitting->config.settings};
    sitting->plain = arguments_have(arguments, "plain") || !terminal_is_usable();
    return STATUS_DONE;
}

void sitting_end(struct sitting *sitting)
{
    config_free(&sitting->config);
}

static bool sitting_play_on_screen(const struct sitting *sitting, struct link *link, struct error *error)
{
    struct terminal *terminal = terminal_open(&sitting->config.settings, error);
    if (terminal == NULL)
        return false;
    play_run(terminal, &sitting->config.settings, link, false);
    terminal_close(terminal);
    if (link->scene.trouble.text[0] != '\0')
        return FAIL(error, "%s", link->scene.trouble.text);
    if (reader_position(link->scene.reader)->phase != PHASE_OVER)
        fputs("The match is saved. \"bones resume\" goes on with it.\n", stderr);
    return true;
}

enum status sitting_play(const struct sitting *sitting, struct link *link, struct error *error)
{
    if (link == NULL)
        return command_failed(error);
    bool played = sitting->plain ? plain_run(link, &sitting->config.settings, error)
                                 : sitting_play_on_screen(sitting, link, error);
    link->kind->close(link);
    return played ? STATUS_DONE : command_failed(error);
}
