// The commands of the gate and the plain lobby. Each borrows one of the program's own, but only with the options that
// are listed here, so an option that is added there later is not given to guests by accident.
#include "base/memory.h"
#include "cli/visit.h"
#include "net/guests/gate.h"
#include "profile/saves.h"
#include "tui/screens/menu/saves_screen.h"

#include <string.h>

#define GAME_WORDS " players rule rounds seed "

static const struct command command_saves = {.name = "saves", .summary = "List your unfinished matches."};
static const struct command command_discard = {
    .name = "discard", .operands = "N", .summary = "Delete one of them.", .least_operands = 1, .most_operands = 1};

static visit_action visit_as_it_is, visit_play, visit_saves, visit_resume, visit_discard;

static const struct offer {
    const struct command *command;
    const char *operands; // in place of the command's own
    const char *purpose;
    const char *options; // with a space on either side of each
    visit_action *action;
    bool names_table; // in any number of words
} offers[] = {
    {&command_join, "TABLE", "sit down, or come back to your seat", " rematch plain ", visit_join, true},
    {&command_host, "GAME --table TABLE", "open a table", GAME_WORDS "table seat timer no-hints speed plain ",
     visit_host, false},
    {&command_watch, "TABLE", "look on", " plain ", visit_watch, true},
    {&command_tables, NULL, "list the tables", " json ", visit_tables, false},
    {&command_record, "TABLE", "print its finished rounds", "", visit_record, true},
    {&command_close, "TABLE", "close a table that you opened", "", visit_close, true},
    {&command_play, "[GAME]", "play alone against computers", GAME_WORDS "seat speed plain ", visit_play, false},
    {&command_saves, NULL, "list your unfinished matches", "", visit_saves, false},
    {&command_resume, "[N]", "go on with one of them", " speed plain ", visit_resume, false},
    {&command_discard, "N", "delete one of them", "", visit_discard, false},
    {&command_stats, NULL, "show your results", " json ", visit_as_it_is, false},
    {&command_rules, "[GAME]", "list the games, or explain one", GAME_WORDS, visit_as_it_is, false},
};

enum { MOST_OFFERED_OPTIONS = 16 };

struct offered {
    struct command command;
    struct command_option options[MOST_OFFERED_OPTIONS + 1];
    const struct offer *offer;
    struct visit *visit;
};

static const struct offered *visit_offered(const struct arguments *arguments)
{
    return CONTAINER_OF(arguments->command, struct offered, command);
}

// The command finds the guest's home by itself, since the gate has put that in the environment.
static enum status visit_as_it_is(struct visit *visit, const struct arguments *arguments)
{
    (void)visit;
    return visit_offered(arguments)->offer->command->run(arguments);
}

static enum status visit_play(struct visit *visit, const struct arguments *arguments)
{
    struct seat seats[MAX_SEATS] = {0};
    struct error error;
    if (!game_options_seats(arguments, seats, MAX_SEATS, &error))
        return command_misused(arguments, &error);
    for (int seat = 0; visit->home.guest && seat < MAX_SEATS; seat++)
        if (!terms_check_guests_player(&seats[seat].player, &error))
            return command_misused(arguments, &error);
    return visit_as_it_is(visit, arguments);
}

static enum status visit_saves(struct visit *visit, const struct arguments *arguments)
{
    (void)arguments;
    struct save_list list = saves_list(&visit->home, SAVES_UNFINISHED);
    struct buffer text = {0};
    for (size_t i = 0; i < list.count; i++) {
        struct save_summary table_status;
        saves_screen_summarise(list.matches[i].path, &table_status);
        buffer_printf(&text, "%zu. %s. %s\n", i + 1, table_status.title, table_status.state.text);
    }
    text_print(stdout, list.count > 0 ? text.bytes : "You have no unfinished match.\n");
    buffer_free(&text);
    saves_free(&list);
    return STATUS_DONE;
}

// A save is named by its number in the list, and never by a path.
static bool visit_find_save(const struct visit *visit, const char *text, char path[static PATH_MAX],
                            struct error *error)
{
    struct save_list list = saves_list(&visit->home, SAVES_UNFINISHED);
    int64_t number = 0;
    bool found = (list.count > 0 || FAIL(error, "you have no unfinished match")) &&
                 text_to_number(text, "a save's number", 1, (int64_t)list.count, &number, error);
    if (found)
        strlcpy(path, list.matches[number - 1].path, PATH_MAX);
    saves_free(&list);
    return found;
}

static enum status visit_resume(struct visit *visit, const struct arguments *arguments)
{
    char path[PATH_MAX];
    struct error error;
    struct arguments by_path = *arguments;
    by_path.operands = (char *[]){path, NULL};
    if (arguments->operand_count > 0 && !visit_find_save(visit, arguments->operands[0], path, &error))
        return command_failed(&error);
    return visit_as_it_is(visit, &by_path);
}

static enum status visit_discard(struct visit *visit, const struct arguments *arguments)
{
    char path[PATH_MAX];
    struct error error;
    if (!visit_find_save(visit, arguments->operands[0], path, &error))
        return command_failed(&error);
    saves_discard(&visit->home, path);
    return STATUS_DONE;
}

static enum status visit_run_offered(const struct arguments *arguments)
{
    const struct offered *offered = visit_offered(arguments);
    return offered->offer->action(offered->visit, arguments);
}

static bool visit_offers_option(const struct offer *offer, const char *name)
{
    char word[64];
    snprintf(word, sizeof word, " %s ", name);
    return strstr(offer->options, word) != NULL;
}

static enum status visit_take_offer(struct visit *visit, const struct offer *offer, int count, char **words)
{
    struct offered offered = {.command = *offer->command, .offer = offer, .visit = visit};
    size_t kept = 0;
    for (const struct command_option *option = offer->command->options; option && option->name; option++)
        if (visit_offers_option(offer, option->name) && kept < MOST_OFFERED_OPTIONS)
            offered.options[kept++] = *option;
    offered.command.options = offered.options;
    offered.command.operands = offer->operands;
    offered.command.details = NULL;
    offered.command.run = visit_run_offered;
    if (offer->names_table)
        offered.command.most_operands = ANY_NUMBER;

    char plain[] = "--plain", *line[LIMIT_COMMAND_WORDS + 2] = {words[0], plain};
    int length = visit->plain && visit_offers_option(offer, "plain") ? 2 : 1;
    for (int i = 1; i < count && i < LIMIT_COMMAND_WORDS; i++)
        line[length++] = words[i];
    line[length] = NULL;
    return command_run(&offered.command, length, line);
}

void visit_print_commands(const struct visit *visit, FILE *stream)
{
    for (const struct offer *offer = offers; offer < offers + COUNT_OF(offers); offer++) {
        char usage[64];
        snprintf(usage, sizeof usage, "%s %s", offer->command->name, offer->operands != NULL ? offer->operands : "");
        fprintf(stream, "  %-24s %s\n", usage, offer->purpose);
    }
    if (visit->in_lobby)
        fprintf(stream, "  %-24s %s\n", "quit", "leave");
    else
        fprintf(stream, "  %-24s %s\n", "hangup", "end all your connections");
    fputs("Add --help to a command for its options.\n", stream);
}

enum status visit_obey(struct visit *visit, int count, char **words)
{
    if (strcmp(words[0], "help") == 0 || strcmp(words[0], "--help") == 0 || strcmp(words[0], "?") == 0) {
        visit_print_commands(visit, stdout);
        return STATUS_DONE;
    }
    if (strcmp(words[0], "--plain") == 0 && count == 1 && !visit->in_lobby) {
        visit->plain = true;
        return visit_lobby(visit);
    }
    struct nearest nearest = {.typed = words[0]};
    for (const struct offer *offer = offers; offer < offers + COUNT_OF(offers); offer++) {
        if (strcasecmp(words[0], offer->command->name) == 0)
            return visit_take_offer(visit, offer, count, words);
        text_offer(&nearest, offer->command->name);
    }
    struct error error;
    error_set(&error, "there is no command \"%.40s\" here", words[0]);
    text_suggest(&nearest, &error);
    command_failed(&error);
    fputs("Try: help\n", stderr);
    return STATUS_USAGE;
}
