#include "cli/game_options.h"
#include "cli/visit.h"

#include <string.h>
#include <unistd.h>

// A bot is run by the server, from another folder, so its command is given this one.
static bool host_place_bot(struct player *player, struct error *error)
{
    char here[PATH_MAX];
    if (player->kind != PLAYER_EXEC || !getcwd(here, sizeof here))
        return true;
    struct buffer command = {0};
    buffer_add(&command, "exec:cd '");
    for (const char *letter = here; *letter != '\0'; letter++)
        buffer_add_bytes(&command, *letter == '\'' ? "'\\''" : letter, *letter == '\'' ? 4 : 1);
    buffer_printf(&command, "' || exit; %s", player_command(player));
    bool placed = command.length < PLAYER_TEXT_SIZE
                      ? player_parse(command.bytes, player, error)
                      : FAIL(error, "a bot's command and this folder can take at most %d bytes", PLAYER_TEXT_SIZE - 1);
    buffer_free(&command);
    return placed;
}

static bool host_read_game(const struct visit *visit, const struct arguments *arguments, struct table_setup *setup,
                           struct error *error)
{
    if (!game_options_read(arguments, &visit->config, arguments->operands[0], setup, error) ||
        !game_options_seats(arguments, setup->seats, table_setup_rules(setup).players, error))
        return false;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (!host_place_bot(&setup->seats[seat].player, error))
            return false;
    return true;
}

static bool host_read_terms(const struct visit *visit, const struct arguments *arguments, struct table_terms *terms,
                            struct error *error)
{
    const char *name = arguments_value(arguments, "table"), *speed = arguments_value(arguments, "speed");
    struct settings pace = {.speed = terms->speed};
    int64_t timer = 0;
    if (name == NULL)
        return FAIL(error, "it needs --table TABLE, a name for the table");
    if (!text_check_name(name, error) || !host_read_game(visit, arguments, &terms->setup, error) ||
        !arguments_number(arguments, "timer", LEAST_TIMER_SECONDS, MOST_TIMER_SECONDS, &timer, error) ||
        (speed != NULL && !settings_set(&pace, SETTING_SPEED, speed, error)))
        return false;
    strlcpy(terms->name, name, sizeof terms->name);
    terms->timer_seconds = (int32_t)timer;
    terms->speed = pace.speed;
    terms->aids = !arguments_have(arguments, "no-hints");
    return terms_check_opening(terms, visit->home.guest, error);
}

enum status visit_host(struct visit *visit, const struct arguments *arguments)
{
    struct table_terms terms = terms_usual();
    struct error error;
    if (!host_read_terms(visit, arguments, &terms, &error))
        return command_misused(arguments, &error);
    return visit_sit(visit, arguments, remote_host(&visit->identity, &terms));
}

static enum status host_run(const struct arguments *arguments)
{
    return visit_as_host(arguments, visit_host);
}

const struct command command_host = {
    .name = "host",
    .operands = "GAME --table TABLE",
    .summary = "Open a shared table, and sit at seat 1.",
    .details = "Seats that are not given to a computer are open. Play starts when they are taken, or when you say so.",
    .least_operands = 1,
    .most_operands = 1,
    .options =
        (const struct command_option[]){
            {"table", "TABLE", "what the table is called"},
            GAME_OPTIONS,
            SEAT_OPTION,
            {"timer", "SECONDS", "let a computer play any turn that takes longer"},
            {"no-hints", NULL, "allow nobody hints or the bone tracker"},
            {"speed", "SPEED", "the computers' pace: slow, normal, fast or instant"},
            VISIT_OPTIONS,
            {0},
        },
    .run = host_run,
};
