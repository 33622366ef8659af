#include "tui/screens/menu/menu.h"

#include "base/memory.h"
#include "base/rng.h"
#include "profile/saves.h"
#include "profile/statistics.h"
#include "tui/draw/banner.h"
#include "tui/screens/lobby/lobby.h"
#include "tui/screens/menu/preferences.h"
#include "tui/screens/menu/saves_screen.h"
#include "tui/screens/setup/games.h"
#include "tui/screens/setup/setup.h"
#include "tui/screens/toss/toss.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/list.h"

#include <string.h>
#include <sys/param.h>

struct menu {
    struct terminal *terminal;
    struct settings *settings;
    struct local_profile setup;
    struct config config;
    struct buffer mistakes; // in the config file
    bool can_resume;
    struct save_summary latest;
    struct error problem;
};

static void menu_start(struct menu *menu, const struct table_setup *table, bool guided)
{
    saves_screen_play(menu->terminal, &menu->setup, local_start(&menu->setup, table, NULL, &menu->problem), guided,
                      &menu->problem);
}

static void menu_two_minute_game(struct menu *menu, bool guided)
{
    struct table_setup quick = table_setup_quick();
    menu_start(menu, &quick, guided);
}

static void menu_quick_game(struct menu *menu)
{
    menu_two_minute_game(menu, false);
}

static void menu_learn(struct menu *menu)
{
    menu_two_minute_game(menu, true);
}

static void menu_resume(struct menu *menu)
{
    saves_screen_play(menu->terminal, &menu->setup, local_resume(&menu->setup, NULL, NULL, &menu->problem), false,
                      &menu->problem);
}

static void menu_new_table(struct menu *menu)
{
    struct table_setup plan;
    if (setup_run(menu->terminal, menu->setup.home, SETUP_LOCAL, &plan))
        menu_start(menu, &plan, false);
}

static void menu_shared_tables(struct menu *menu)
{
    lobby_run(menu->terminal, menu->setup.home, menu->settings);
}

static void menu_saves(struct menu *menu)
{
    saves_screen_run(menu->terminal, &menu->setup);
}

static void menu_toss(struct menu *menu)
{
    toss_run(menu->terminal, menu->settings, rng_system_seed());
}

static void menu_statistics(struct menu *menu)
{
    struct statistics statistics;
    struct pager pager = {0};
    for (bool open = statistics_load(&statistics, menu->setup.home, &menu->problem); open;) {
        struct canvas *canvas = terminal_begin(menu->terminal);
        struct buffer text = {0};
        statistics_describe(&statistics, canvas->cols - 2, &text);
        pager_draw(&pager, canvas, "Statistics", buffer_text(&text));
        buffer_free(&text);
        struct input input = dialog_wait(menu->terminal);
        if (input.key == '?')
            dialog_read(menu->terminal, "Help: statistics",
                        "A finished match counts once for each different opponent in it.\n\n"
                        "streak\twins in a row up to now; a tie does not end it\n"
                        "best\tthe longest streak\n"
                        "*\tundo or a replayed deal helped in some of these wins\n");
        else
            open = pager_input(&pager, input);
    }
    statistics_free(&statistics);
}

static void menu_rules(struct menu *menu)
{
    for (int game = 0; games_pick(menu->terminal, &menu->config, "Rules", &game);) {
        struct rule_choice choice = games_choice(&menu->config, game);
        games_show_rules(menu->terminal, &choice);
    }
}

static void menu_settings(struct menu *menu)
{
    preferences_run(menu->terminal, menu->setup.home, menu->settings);
}

static void menu_mistakes(struct menu *menu)
{
    dialog_read(menu->terminal, "Mistakes in the config file", buffer_text(&menu->mistakes));
}

static const struct entry {
    char key;
    const char *label, *detail, *meaning;
    void (*run)(struct menu *menu);
} entries[] = {
    {'p', "Quick game", "two minutes", "One round of Draw against the computer.", menu_quick_game},
    {'r', "Resume", "", "", menu_resume},
    {'n', "New table", "12 games, any rules", "Choose the game, the players and the rules.", menu_new_table},
    {'l', "Learn to play", "a guided round", "Never played? One round, with each step explained.", menu_learn},
    {'s', "Shared tables", "with family and friends", "Open or join a table with others on this host or by SSH.",
     menu_shared_tables},
    {'v', "Saves, replays", "every match you played",
     "Go on with any unfinished match, or step through a finished one.", menu_saves},
    {'t', "Toss", "just the bones", "A free table: drag, turn and throw the bones.", menu_toss},
    {'i', "Statistics", "wins and streaks", "Your matches, wins and streaks, by game and opponent.", menu_statistics},
    {'h', "Rules", "in plain words", "How each game is played, in plain words.", menu_rules},
    {'o', "Settings", "theme, speed and aids", "Your name, the theme, the speed and the aids.", menu_settings},
    {'m', "Config mistakes", "see them all", "The game goes on without these lines of the config file.", menu_mistakes},
};

static bool menu_offers(const struct menu *menu, const struct entry *entry)
{
    if (entry->run == menu_resume)
        return menu->can_resume;
    if (entry->run == menu_shared_tables)
        return !menu->setup.home->guest; // who came from there
    return entry->run != menu_mistakes || menu->mistakes.length > 0;
}

// Reads what another screen may have changed.
static void menu_refresh(struct menu *menu)
{
    config_free(&menu->config);
    buffer_truncate(&menu->mistakes, 0);
    config_load(&menu->config, menu->setup.home, &menu->mistakes);
    struct save_list saves = saves_list(menu->setup.home, SAVES_UNFINISHED);
    menu->can_resume = saves.count > 0;
    if (menu->can_resume)
        saves_screen_summarise(saves.matches[0].path, &menu->latest);
    saves_free(&saves);
}

// Gathers the entries on offer, and returns how many there are.
static int menu_gather(const struct menu *menu, const struct entry **offered, struct list_row *rows, bool wide)
{
    int count = 0;
    for (const struct entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        if (!menu_offers(menu, entry))
            continue;
        const char *detail = wide ? entry->detail : "";
        list_set(&rows[count], "", entry->run == menu_resume ? menu->latest.title : detail);
        snprintf(rows[count].label, sizeof rows[count].label, "%c  %s", entry->key, entry->label);
        offered[count++] = entry;
    }
    return count;
}

static void menu_draw(const struct menu *menu, struct canvas *canvas, struct list *list, const struct entry **offered)
{
    const struct key_hint hints[] = {{"↑↓", "move", 0, 1},
                                     {"Enter", list->at == 0 ? "play" : "choose", K_ENTER, 0},
                                     {"?", "help", '?', 0},
                                     {"q", menu->setup.home->guest ? "back" : "quit", 'q', 0}};
    struct list_row rows[COUNT_OF(entries)];
    int count = menu_gather(menu, offered, rows, canvas->cols >= 48);
    int spare = canvas->rows - count - LIST_FOOT_ROWS - 1;
    int felt_rows = (MIN(spare, canvas->rows / 2) - 1) | 1; // odd, so that the bones lie in the middle
    banner_draw(canvas, (struct rect){0, 0, canvas->cols, felt_rows}, menu->settings->digits);
    if (canvas->cols >= 60)
        canvas_text(canvas, 1, 0, (struct style){INK_MUTED, INK_FELT, EMPHASIS_NONE}, "bones " PACKAGE_VERSION);
    struct rect area = list_area(canvas, felt_rows);
    area.row += MAX(area.height - count, 0) / 3;
    area.height = count;
    list_draw(list, canvas, area, rows, count);

    const struct entry *entry = offered[list->at];
    struct error problem = menu->problem;
    if (problem.text[0] == '\0' && menu->mistakes.length > 0) {
        const char *first = buffer_text(&menu->mistakes), *path = menu->setup.home->config;
        bool named = strncmp(first, path, strlen(path)) == 0; // the whole path would leave no room for the rest
        first += named ? strlen(path) : 0;
        error_set(&problem, "%s%.*s", named ? "config" : "", (int)strcspn(first, "\n"), first);
    }
    list_explain(canvas, entry->run == menu_resume ? menu->latest.state.text : entry->meaning, problem.text);
    widget_keys(canvas, hints, COUNT_OF(hints));
}

static void menu_help(struct menu *menu)
{
    dialog_help(menu->terminal, "Help: the menu",
                "Press Enter for a quick game. If you have never played dominoes, choose Learn to play. The letter "
                "beside a row opens it at once.\n\nA match is saved after every move, so you can leave at any time.\n");
}

void menu_run(struct terminal *terminal, const struct home *home, struct settings *settings)
{
    struct menu menu = {.terminal = terminal, .settings = settings, .setup = {home, settings}};
    struct list list = {0};
    menu_refresh(&menu);
    for (;;) {
        const struct entry *offered[COUNT_OF(entries)] = {0}, *chosen = NULL;
        menu_draw(&menu, terminal_begin(terminal), &list, offered);
        struct input input = dialog_wait(terminal);
        enum list_action action = list_input(&list, input);
        // Esc closes screen after screen, and one too many should not end the program.
        if (action == LIST_LEAVE && (input.key != K_ESCAPE || home->guest))
            break;
        if (action == LIST_HELP)
            menu_help(&menu);
        for (int i = 0; i < list.count; i++)
            if (input.key == offered[i]->key || (action == LIST_CHOOSE && i == list.at))
                chosen = offered[i];
        if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS)
            menu.problem.text[0] = '\0';
        if (chosen == NULL)
            continue;
        chosen->run(&menu);
        menu_refresh(&menu);
        list.at = menu_gather(&menu, offered, (struct list_row[COUNT_OF(entries)]){0}, false) - 1;
        while (list.at > 0 && offered[list.at] != chosen)
            list.at--;
    }
    config_free(&menu.config);
    buffer_free(&menu.mistakes);
}
