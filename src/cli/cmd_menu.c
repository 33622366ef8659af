#include "cli/sitting.h"

#include "profile/saves.h"
#include "tui/screens/menu/menu.h"

#include <string.h>
#include <unistd.h>

// Reads a byte at a time, since the rest of the input is for the game. Returns the line's first letter, a newline
// for an empty line, or 0 at the end of the input.
static char menu_read_choice(void)
{
    char first = '\0', byte = '\0';
    fflush(stdout);
    while (byte != '\n' && read(STDIN_FILENO, &byte, 1) == 1)
        if (first == '\0' && byte != ' ' && byte != '\r')
            first = byte;
    return first;
}

static enum status menu_run_plain(const struct sitting *sitting)
{
    struct save_list saves = saves_list(&sitting->home, SAVES_UNFINISHED);
    char choice = saves.count > 0 ? '?' : '\n';
    saves_free(&saves);
    puts("Dominoes. For other games than one round of Draw, try: bones play --help");
    while (strchr("\nrRqQ", choice) == NULL) {
        puts("Press Enter for a quick game, or type r to resume your unfinished match, or q to quit.");
        choice = menu_read_choice();
    }
    if (choice == '\0' || choice == 'q' || choice == 'Q')
        return STATUS_DONE;
    struct error error;
    struct table_setup quick = table_setup_quick();
    struct link *link = choice == '\n' ? local_start(&sitting->setup, &quick, NULL, &error)
                                       : local_resume(&sitting->setup, NULL, NULL, &error);
    return sitting_play(sitting, link, &error);
}

static enum status menu_run_on_screen(struct sitting *sitting)
{
    struct error error;
    struct terminal *terminal = terminal_open(&sitting->config.settings, &error);
    if (terminal == NULL)
        return command_failed(&error);
    menu_run(terminal, &sitting->home, &sitting->config.settings);
    terminal_close(terminal);
    return STATUS_DONE;
}

static enum status menu_command_run(const struct arguments *arguments)
{
    struct sitting sitting;
    enum status status = sitting_begin(&sitting, arguments);
    if (status != STATUS_DONE)
        return status;
    status = sitting.plain ? menu_run_plain(&sitting) : menu_run_on_screen(&sitting);
    sitting_end(&sitting);
    return status;
}

const struct command command_menu = {
    .name = "menu",
    .summary = "The menu, which \"bones\" alone opens.",
    .options = (const struct command_option[]){SITTING_OPTIONS, {0}},
    .unlisted = true,
    .run = menu_command_run,
};
