#include "tui/screens/setup/setup.h"

#include "base/memory.h"
#include "text/explain.h"
#include "tui/screens/setup/games.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/list.h"
#include "tui/widgets/pager.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

enum part { PART_START, PART_GAME, PART_PLAYERS, PART_SEAT, PART_RULE, PART_READ, PART_SAVE, PART_RESET, PART_COUNT };
enum { MOST_ROWS = PART_COUNT + MAX_SEATS + RULE_COUNT, LEVELS = PLAYER_MASTER + 1 };

struct item {
    enum part part;
    uint8_t index; // of the seat or rule
};

struct setup {
    struct terminal *terminal;
    const struct home *home;
    enum setup_kind kind;
    struct config config;
    struct table_setup *plan;
    int game; // in the list of games and house rules
    struct list list;
    struct list_row rows[MOST_ROWS];
    struct item items[MOST_ROWS];
    int count;
};

static struct list_row *setup_add(struct setup *setup, enum part part, uint8_t index, const char *label,
                                  const char *value)
{
    setup->items[setup->count] = (struct item){part, index};
    struct list_row *row = list_set(&setup->rows[setup->count++], label, value);
    row->adjustable = *value != '\0';
    return row;
}

static void setup_add_seat(struct setup *setup, uint8_t seat)
{
    enum player_kind level = setup->plan->seats[seat].player.kind;
    bool open = setup->kind == SETUP_SHARED && level == PLAYER_HUMAN;
    struct list_row *row = setup_add(setup, PART_SEAT, seat, "", open ? "open" : player_kind_name(level));
    const char *name = setup->plan->seats[seat].name;
    snprintf(row->label, sizeof row->label, "Seat %d%s%s", seat + 1, *name ? ": " : "", name);
    if (open && seat == 0) {
        strlcpy(row->value, "you", sizeof row->value);
        row->adjustable = false;
    }
}

static void setup_fill(struct setup *setup)
{
    const struct rule_choice *choice = &setup->plan->choice;
    setup->count = 0;
    setup_add(setup, PART_START, 0, setup->kind == SETUP_SHARED ? "Go on with this table" : "Start the match", "");
    setup_add(setup, PART_GAME, 0, "Game", games_title(&setup->config, setup->game))->apart = true;
    setup_add(setup, PART_PLAYERS, 0, "Players",
              (char[]){(char)('0' + rule_choice_players(&setup->plan->choice)), '\0'});
    for (uint8_t seat = 0; seat < rule_choice_players(&setup->plan->choice); seat++)
        setup_add_seat(setup, seat);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!game_has_rule(choice->game, rule))
            continue;
        struct rule_text value = rule_value_name(rule, rule_choice_value(choice, rule));
        struct list_row *row = setup_add(setup, PART_RULE, (uint8_t)rule, rule_infos[rule].name, value.text);
        row->label[0] = (char)toupper((unsigned char)row->label[0]);
        row->apart = rule == 0;
        if (choice->given[rule])
            strlcat(row->label, " *", sizeof row->label);
    }
    setup_add(setup, PART_READ, 0, "Read these rules", "")->apart = true;
    setup_add(setup, PART_SAVE, 0, "Save as house rules", "");
    setup_add(setup, PART_RESET, 0, "Back to the usual rules", "");
}

static void setup_explain(const struct setup *setup, struct item item, struct buffer *text)
{
    static const char *const levels[LEVELS] = {
        [PLAYER_HUMAN] = "A person at this keyboard. A cover hides the hands between two people's turns.",
        [PLAYER_RANDOM] = "A computer that plays anything that fits.",
        [PLAYER_GREEDY] = "A computer that takes the most points or pips it can right now.",
        [PLAYER_STEADY] = "A computer with a sound player's habits.",
        [PLAYER_STRONG] = "A computer that works out what you may hold, and thinks ahead.",
        [PLAYER_MASTER] = "The strongest computer. It sees no more than you do.",
    };
    static const char *const parts[PART_COUNT] = {
        [PART_START] = "Press Enter to play, or move down to change the game, the seats or any rule.",
        [PART_PLAYERS] = "How many sit at the table, computers included.",
        [PART_READ] = "How to play by these rules, in plain words.",
        [PART_SAVE] = "Keep these rules under a name, to use wherever a game is asked for.",
        [PART_RESET] = "Undo every change to the rules. Changed rules are marked *.",
    };
    const struct table_setup *plan = setup->plan;
    if (item.part == PART_GAME)
        buffer_add(text, explain_game(plan->choice.game));
    else if (item.part == PART_RULE)
        explain_rule(item.index, rule_choice_value(&plan->choice, item.index), text);
    else if (item.part != PART_SEAT)
        buffer_add(text, parts[item.part]);
    else if (setup->kind == SETUP_SHARED && plan->seats[item.index].player.kind == PLAYER_HUMAN)
        buffer_add(text, item.index == 0 ? "The opener sits here." : "For whoever joins.");
    else
        buffer_add(text, levels[plan->seats[item.index].player.kind]);
}

static const char *setup_enter_action(const struct setup *setup, struct item item)
{
    if (item.part == PART_SEAT && setup->kind == SETUP_LOCAL)
        return "name";
    if (item.part == PART_RULE && rule_infos[item.index].words[0] == NULL)
        return "type";
    return item.part == PART_START ? "start" : "choose";
}

// A large terminal has room for the rules in words. Returns where the list goes.
static struct rect setup_draw_words(struct canvas *canvas, const struct rules *rules)
{
    struct rect list = list_area(canvas, 1);
    if (canvas->cols < 140 || canvas->rows < 46)
        return list;
    int width = MIN(canvas->cols - list.width - 10, 100);
    list.col = (canvas->cols - list.width - width - 4) / 2;
    struct buffer text = {0};
    if (rules != NULL)
        explain_rules(rules, &text);
    pager_draw_text(canvas, (struct rect){list.col + list.width + 4, list.row, width, canvas->rows - list.row - 1},
                    buffer_text(&text), 0, NULL);
    buffer_free(&text);
    return list;
}

// `rules` is NULL if there is a problem.
static void setup_draw(struct setup *setup, const struct rules *rules, const char *problem)
{
    struct canvas *canvas = terminal_begin(setup->terminal);
    struct buffer meaning = {0};
    setup_fill(setup);
    widget_title(canvas, setup->kind == SETUP_SHARED ? "New shared table" : "New table",
                 games_title(&setup->config, setup->game));
    list_draw(&setup->list, canvas, setup_draw_words(canvas, rules), setup->rows, setup->count);
    struct item item = setup->items[setup->list.at];
    setup_explain(setup, item, &meaning);
    list_explain(canvas, buffer_text(&meaning), problem);
    const struct key_hint hints[] = {
        {"↑↓", "move", 0, 4},   {"←→", "change", 0, 3}, {"Enter", setup_enter_action(setup, item), K_ENTER, 1},
        {"s", "start", 's', 2}, {"?", "help", '?', 0},  {"Esc", "back", K_ESCAPE, 0},
    };
    widget_keys(canvas, hints, COUNT_OF(hints));
    buffer_free(&meaning);
}

// A rule at its usual value is not kept as a change, so that it still follows the set and the players.
static void setup_set_rule(struct rule_choice *choice, enum rule rule, int32_t value)
{
    choice->players = rule_choice_players(choice); // so that teams do not add rows above the chosen one
    choice->given[rule] = false;
    choice->given[rule] = rule_choice_value(choice, rule) != value;
    choice->values[rule] = value;
}

static int setup_wrap(int value, int least, int most)
{
    if (value < least)
        return most;
    return value > most ? least : value;
}

static void setup_step_rule(struct rule_choice *choice, enum rule rule, int step)
{
    const struct rule_info *info = &rule_infos[rule];
    int32_t value = rule_choice_value(choice, rule);
    bool points = rule == RULE_CAPICU || rule == RULE_BLANK || (rule == RULE_TARGET && value + step > 20);
    value += step * (points && value % 5 == 0 ? 5 : info->step);
    bool few = info->words[0] != NULL || info->step > 1;
    setup_set_rule(choice, rule,
                   few ? setup_wrap(value, info->least, info->most) : MAX(MIN(value, info->most), info->least));
}

static void setup_take_game(struct setup *setup, int game)
{
    setup->game = game;
    setup->plan->choice = games_choice(&setup->config, game);
}

static void setup_step(struct setup *setup, struct item item, int step)
{
    struct table_setup *plan = setup->plan;
    const struct game_info *info = &game_infos[plan->choice.game];
    if (item.part == PART_GAME)
        setup_take_game(setup, setup_wrap(setup->game + step, 0, games_count(&setup->config) - 1));
    else if (item.part == PART_PLAYERS)
        plan->choice.players =
            (uint8_t)setup_wrap(MIN(rule_choice_players(&setup->plan->choice), info->most_players) + step,
                                info->least_players, info->most_players);
    else if (item.part == PART_SEAT && setup->rows[setup->list.at].adjustable)
        plan->seats[item.index].player.kind = (enum player_kind)setup_wrap((int)plan->seats[item.index].player.kind + step, 0, LEVELS - 1);
    else if (item.part == PART_RULE)
        setup_step_rule(&plan->choice, item.index, step);
}

static void setup_ask_name(struct setup *setup, uint8_t seat)
{
    struct field field = {.most_characters = NAME_CHARACTERS};
    struct error error = {""};
    strlcpy(field.text, setup->plan->seats[seat].name, sizeof field.text);
    while (dialog_ask(setup->terminal, "Who sits here? Leave it empty for the usual name.", error.text, &field))
        if (field.text[0] == '\0' || text_check_name(field.text, &error)) {
            strlcpy(setup->plan->seats[seat].name, field.text, NAME_SIZE);
            return;
        }
}

static void setup_ask_number(struct setup *setup, enum rule rule)
{
    struct rule_choice *choice = &setup->plan->choice;
    struct field field = {.most_characters = 8};
    struct error error = {""};
    char question[80];
    snprintf(question, sizeof question, "Type a number for %s, which is now %d.", rule_infos[rule].name,
             rule_choice_value(choice, rule));
    while (dialog_ask(setup->terminal, question, error.text, &field) && field.text[0] != '\0')
        if (rule_choice_set(choice, rule_infos[rule].name, field.text, &error)) {
            setup_set_rule(choice, rule, choice->values[rule]);
            return;
        }
}

static bool setup_same_rules(const struct rule_choice *one, const struct rule_choice *other)
{
    bool same = one->game == other->game && rule_choice_players(one) == rule_choice_players(other);
    for (enum rule rule = 0; rule < RULE_COUNT && same; rule++)
        same = rule_choice_value(one, rule) == rule_choice_value(other, rule);
    return same;
}

// Calls the table by the name of any house rules that it follows.
static void setup_recognise(struct setup *setup)
{
    setup->game = setup->plan->choice.game;
    for (size_t i = 0; i < setup->config.house_count; i++)
        if (setup_same_rules(&setup->config.houses[i].choice, &setup->plan->choice))
            setup->game = GAME_COUNT + (int)i;
}

static void setup_save_house(struct setup *setup)
{
    struct field field = {.most_characters = NAME_CHARACTERS};
    struct error error = {""};
    if (setup->game >= GAME_COUNT)
        strlcpy(field.text, games_title(&setup->config, setup->game), sizeof field.text);
    while (dialog_ask(setup->terminal, "What are these house rules called?", error.text, &field)) {
        struct rule_choice old;
        bool taken =
            !game_find(field.text, &old.game, NULL) && config_find_game(&setup->config, field.text, &old, NULL);
        if (taken && !dialog_confirm(setup->terminal, "Replace the house rules that have this name?"))
            continue;
        if (config_save_house(&setup->config, setup->home, field.text, &setup->plan->choice, &error)) {
            setup_recognise(setup);
            setup->list.at = 0;
            return;
        }
    }
}

static void setup_choose(struct setup *setup, struct item item)
{
    struct rule_choice *choice = &setup->plan->choice;
    int game = setup->game;
    if (item.part == PART_GAME) {
        if (games_pick(setup->terminal, &setup->config, "New table", &game) && game != setup->game)
            setup_take_game(setup, game);
    } else if (item.part == PART_SEAT && setup->kind == SETUP_LOCAL) {
        setup_ask_name(setup, item.index);
    } else if (item.part == PART_RULE && rule_infos[item.index].words[0] == NULL) {
        setup_ask_number(setup, item.index);
    } else if (item.part == PART_READ) {
        games_show_rules(setup->terminal, choice);
    } else if (item.part == PART_SAVE) {
        setup_save_house(setup);
    } else if (item.part == PART_RESET) {
        *choice = (struct rule_choice){.game = choice->game, .players = choice->players};
        setup->game = choice->game;
    } else {
        setup_step(setup, item, 1);
    }
}

static bool setup_loop(struct setup *setup)
{
    for (;;) {
        struct rules rules;
        struct error problem = {""};
        bool sound = rules_resolve(&setup->plan->choice, &rules, &problem);
        if (!sound)
            error_prefix(&problem, "Cannot start: ");
        setup_draw(setup, sound ? &rules : NULL, problem.text);
        struct input input = dialog_wait(setup->terminal);
        enum list_action action = list_input(&setup->list, input);
        struct item item = setup->items[setup->list.at];
        bool start = input.key == 's' || (action == LIST_CHOOSE && item.part == PART_START);
        if (action == LIST_LEAVE || (start && sound))
            return start;
        if (action == LIST_CHOOSE)
            setup_choose(setup, item);
        else if (action == LIST_LESS || action == LIST_MORE)
            setup_step(setup, item, action == LIST_LESS ? -1 : 1);
        else if (action == LIST_HELP)
            dialog_help(setup->terminal, "Help: a new table",
                        "Choose a game, who sits where, and any rule. The line under the list explains the chosen row, "
                        "and says so if the rules cannot work together. A rule marked * differs from the game's usual "
                        "one.\n\ns\tstart, from any row\nEnter\tname a seat, or type a number\n");
    }
}

bool setup_run(struct terminal *terminal, const struct home *home, enum setup_kind kind, struct table_setup *plan)
{
    struct setup setup = {.terminal = terminal, .home = home, .kind = kind, .plan = plan};
    config_load(&setup.config, home, NULL);
    *plan =
        kind == SETUP_LOCAL ? setup.config.last_table : (struct table_setup){.choice = setup.config.last_table.choice};
    setup_recognise(&setup);
    bool started = setup_loop(&setup);
    if (started) {
        if (kind == SETUP_LOCAL)
            setup.config.last_table = *plan;
        setup.config.last_table.choice = plan->choice;
        config_save_table(&setup.config, home, NULL); // a table that cannot be remembered can still be played
    }
    config_free(&setup.config);
    return started;
}
