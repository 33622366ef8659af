#include "cli/options/game_options.h"

#include "base/print.h"
#include "base/translate.h"
#include "text/typed_rules.h"

#include <string.h>

enum { LEFT_SIZE = 64 };

bool game_options_load_config(struct home *home, struct config *config, struct error *error)
{
    if (!home_find(home, error))
        return false;
    struct buffer warnings = {0};
    config_load(config, home, &warnings);
    text_print(stderr, buffer_text(&warnings));
    buffer_free(&warnings);
    return true;
}

// Copies what stands before the "=", and returns what follows it, or NULL.
static const char *game_options_split(const char *text, char left[static LEFT_SIZE])
{
    size_t length = strcspn(text, "=");
    snprintf(left, LEFT_SIZE, "%.*s", (int)length, text);
    return text[length] == '=' ? text + length + 1 : NULL;
}

bool game_options_choice(const struct arguments *arguments, const struct config *config, const char *game,
                         struct rule_choice *choice, struct error *error)
{
    if (!config_find_game(config, game, choice, error))
        return false;
    int64_t players = choice->players;
    if (!arguments_number(arguments, "players", 2, MAX_SEATS, &players, error))
        return false;
    choice->players = (uint8_t)players;
    for (size_t i = 0; i < arguments->option_count; i++) {
        const struct given_option *option = &arguments->options[i];
        char name[LEFT_SIZE] = "rounds";
        const char *value = option->value;
        if (strcmp(option->name, "rule") == 0)
            value = game_options_split(option->value, name);
        else if (strcmp(option->name, "rounds") != 0)
            continue;
        if (value == NULL)
            return FAIL(error, "--rule takes NAME=VALUE, such as draw=until, not \"%.40s\"", option->value);
        if (!rule_choice_set(choice, name, value, error))
            return false;
    }
    return true;
}

bool game_options_preset(const struct arguments *arguments, enum game *game, struct error *error)
{
    *game = GAME_DRAW;
    return arguments->operand_count == 0 || game_find(arguments->operands[0], game, error);
}

bool game_options_read(const struct arguments *arguments, const struct config *config, const char *game,
                       struct table_setup *setup, struct error *error)
{
    struct rules rules;
    setup->seeded = arguments_have(arguments, "seed");
    return game_options_choice(arguments, config, game, &setup->choice, error) &&
           rules_resolve(&setup->choice, &rules, error) && arguments_seed(arguments, &setup->seed, error);
}

static bool game_options_seat(const char *text, struct seat *seats, uint8_t count, struct error *error)
{
    char number[LEFT_SIZE];
    const char *who = game_options_split(text, number);
    if (who == NULL)
        return FAIL(error, "--seat takes N=PLAYER, such as 2=strong, not \"%.40s\"", text);
    int64_t seat = 0;
    return text_to_number(number, N_("a seat"), 1, count, &seat, error) &&
           player_parse(who, &seats[seat - 1].player, error) && player_check_for_table(&seats[seat - 1].player, error);
}

bool game_options_seats(const struct arguments *arguments, struct seat *seats, uint8_t count, struct error *error)
{
    size_t cursor = 0;
    for (const char *text; (text = arguments_next(arguments, "seat", &cursor)) != NULL;)
        if (!game_options_seat(text, seats, count, error))
            return false;
    return true;
}
