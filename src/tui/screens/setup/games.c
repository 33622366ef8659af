#include "tui/screens/setup/games.h"

#include "base/memory.h"
#include "base/translate.h"
#include "text/explain.h"
#include "text/typed_rules.h"
#include "tui/widgets/list.h"
#include "tui/widgets/widgets.h"

#include <stdlib.h>
#include <string.h>

int games_count(const struct config *config)
{
    return GAME_COUNT + (int)config->house_count;
}

struct rule_choice games_choice(const struct config *config, int index)
{
    return index < GAME_COUNT ? (struct rule_choice){.game = (enum game)index}
                              : config->houses[index - GAME_COUNT].table.choice;
}

const char *games_title(const struct config *config, int index)
{
    return index < GAME_COUNT ? game_title((enum game)index) : config->houses[index - GAME_COUNT].name;
}

void games_show_rules(struct screen *parent, const struct rule_choice *choice)
{
    struct buffer text = {0};
    struct rules rules;
    struct error error;
    if (rules_resolve(choice, &rules, &error))
        explain_rules(&rules, &text);
    else
        buffer_printf(&text, _("These rules cannot work: %s."), error.text);
    text_page_open(parent, _("How to play"), buffer_text(&text));
    buffer_free(&text);
}

static struct list_row *games_rows(const struct config *config)
{
    struct list_row *rows = memory_allocate((size_t)games_count(config), sizeof *rows);
    for (int i = 0; i < games_count(config); i++) {

        struct list_row *row = list_set(&rows[i], games_title(config, i), game_title(games_choice(config, i).game));
        row->heading = i < GAME_COUNT ? game_heading((enum game)i) : i == GAME_COUNT ? _("Your house rules") : NULL;
        row->apart = row->heading != NULL && i > 0;
        if (i < GAME_COUNT)
            strlcpy(row->value, game_place((enum game)i), sizeof row->value);
    }
    return rows;
}

struct games {
    struct list list;
    const struct config *config;
    const char *title;
    games_listener *chosen;
};

static void games_draw(struct screen *screen, struct canvas *canvas)
{
    struct games *games = CONTAINER_OF(screen, struct games, list.screen);
    struct list_row *rows = games_rows(games->config);
    widget_title(canvas, games->title, _("choose a game"));
    list_draw(&games->list, canvas, list_area(canvas, 1), rows, games_count(games->config));
    enum game game = games_choice(games->config, games->list.at).game;
    const struct game_info *info = &game_infos[game];
    struct phrase players =
        say(info->least_players == info->most_players ? _("For %d players.") : _("For %d to %d players."),
            info->least_players, info->most_players);
    list_explain(canvas, say("%s %s", explain_game(game), players.text).text, "");
    free(rows);
}

static void games_choose(struct list *list)
{
    CONTAINER_OF(list, struct games, list)->chosen(&list->screen, list->at);
}

static const struct key_binding games_keys[] = {
    {.help = N_("Your own house rules follow the games. To make some, change the rules of a new table and save "
                "them under a name.")},
    LIST_KEYS_BACK,
};

void games_open(struct screen *parent, const struct config *config, const char *title, int index,
                games_listener *chosen)
{
    static const struct screen_kind kind = {
        .draw = games_draw, .keys = games_keys, .input = list_input, .help_title = N_("Help: games")};
    struct games *games = screen_new(&kind, sizeof *games);
    *games = (struct games){
        {.screen.kind = &kind, .choose = games_choose, .enter_label = _("choose"), .at = index}, config, title, chosen};
    screen_push(parent, &games->list.screen, NULL);
}
