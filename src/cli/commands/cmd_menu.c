#include "base/translate.h"
#include "cli/options/local_user.h"
#include "plain/plain_menu.h"
#include "tui/screens/menu/menu.h"

#include <string.h>
#include <unistd.h>

static enum status menu_run_plain(const struct local_user *user)
{
    enum plain_menu_choice choice = plain_menu_ask(&user->home);
    if (choice == PLAIN_MENU_QUIT)
        return STATUS_DONE;
    struct error error;
    struct table_setup quick = config_quick_table(&user->config);
    struct link *link = choice == PLAIN_MENU_QUICK_GAME ? local_start(&user->profile, &quick, NULL, &error)
                                                        : local_resume(&user->profile, NULL, NULL, &error);
    return local_user_play(user, link, &error);
}

static enum status menu_run_on_screen(struct local_user *user)
{
    struct error error;
    struct settings *settings = &user->config.settings;
    return screens_show(settings, menu_screen_new(&user->home, settings), &error) ? STATUS_DONE
                                                                                  : command_failed(&error);
}

static enum status menu_command_run(const struct arguments *arguments)
{
    struct local_user user;
    enum status status = local_user_begin(&user, arguments);
    if (status != STATUS_DONE)
        return status;
    status = user.plain ? menu_run_plain(&user) : menu_run_on_screen(&user);
    local_user_end(&user);
    return status;
}

const struct command command_menu = {
    .name = "menu",
    .summary = N_("The menu, which \"bones\" alone opens."),
    .options = (const struct command_option[]){LOCAL_USER_OPTIONS, {0}},
    .unlisted = true,
    .run = menu_command_run,
};
