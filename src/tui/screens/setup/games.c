#include "tui/screens/setup/games.h"

#include "base/memory.h"
#include "text/explain.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/list.h"

#include <stdlib.h>

int games_count(const struct config *config)
{
    return GAME_COUNT + (int)config->house_count;
}

struct rule_choice games_choice(const struct config *config, int index)
{
    return index < GAME_COUNT ? (struct rule_choice){.game = (enum game)index}
                              : config->houses[index - GAME_COUNT].choice;
}

const char *games_title(const struct config *config, int index)
{
    return index < GAME_COUNT ? game_infos[index].title : config->houses[index - GAME_COUNT].name;
}

void games_show_rules(struct terminal *terminal, const struct rule_choice *choice)
{
    struct buffer text = {0};
    struct rules rules;
    struct error error;
    if (rules_resolve(choice, &rules, &error))
        explain_rules(&rules, &text);
    else
        buffer_printf(&text, "These rules cannot work: %s.\n", error.text);
    dialog_read(terminal, "How to play", buffer_text(&text));
    buffer_free(&text);
}

static struct list_row *games_rows(const struct config *config)
{
    struct list_row *rows = memory_allocate((size_t)games_count(config), sizeof *rows);
    for (int i = 0; i < games_count(config); i++) {
        const struct game_info *info = &game_infos[games_choice(config, i).game];
        struct list_row *row = list_set(&rows[i], games_title(config, i), info->title);
        row->apart = i == GAME_COUNT;
        if (i < GAME_COUNT && info->least_players == info->most_players)
            snprintf(row->value, sizeof row->value, "%d players", info->most_players);
        else if (i < GAME_COUNT)
            snprintf(row->value, sizeof row->value, "%d to %d players", info->least_players, info->most_players);
    }
    return rows;
}

bool games_pick(struct terminal *terminal, const struct config *config, const char *title, int *index)
{
    static const struct key_hint hints[] = {
        {"↑↓", "move", 0, 1}, {"Enter", "choose", K_ENTER, 0}, {"?", "help", '?', 0}, {"Esc", "back", K_ESCAPE, 0}};
    struct list_row *rows = games_rows(config);
    struct list list = {.at = *index};
    enum list_action action = LIST_NOTHING;
    while (action != LIST_CHOOSE && action != LIST_LEAVE) {
        struct canvas *canvas = terminal_begin(terminal);
        widget_title(canvas, title, "choose a game");
        list_draw(&list, canvas, list_area(canvas, 1), rows, games_count(config));
        list_explain(canvas, explain_game(games_choice(config, list.at).game), "");
        widget_keys(canvas, hints, COUNT_OF(hints));
        action = list_input(&list, dialog_wait(terminal));
        if (action == LIST_HELP)
            dialog_help(terminal, "Help: games",
                        "Your own house rules follow the twelve games. To make some, change the rules of a new table "
                        "and save them under a name.\n");
    }
    free(rows);
    *index = list.at;
    return action == LIST_CHOOSE;
}
