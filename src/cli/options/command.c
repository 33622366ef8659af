#include "cli/options/command.h"

#include "base/buffer.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/print.h"
#include "base/translate.h"
#include "base/user_text.h"
#include "text/phrase.h"
#include "text/typed_rules.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPTIONS = 32, FIRST_OPTION = 256 };

static void command_print_help(const struct command *command)
{
    text_printf(stdout, "%s: bones %s", _("usage"), command->name);
    if (command->options != NULL)
        text_printf(stdout, " %s", _("[OPTION]..."));
    if (command->operands != NULL)
        text_printf(stdout, " %s", _(command->operands));
    text_printf(stdout, "\n\n%s\n", _(command->summary));
    if (command->details != NULL)
        text_printf(stdout, "\n%s\n", _(command->details));
    putchar('\n');
    for (const struct command_option *option = command->options; option && option->name; option++) {
        struct phrase form = say("--%s %s", option->name, option->value ? _(option->value) : "");
        text_printf(stdout, "  %s %s\n", say_left(form.text, 20).text, _(option->help));
    }
    text_printf(stdout, "  %-20s %s\n", "--help", _("show this help"));
}

static bool command_refuse_option(const struct command *command, const char *typed, struct error *error)
{
    char name[64];
    strlcpy(name, typed + strspn(typed, "-"), sizeof name);
    name[strcspn(name, "=")] = '\0';
    struct nearest nearest = {.typed = name};
    for (const struct command_option *option = command->options; option && option->name; option++)
        text_offer(&nearest, option->name);
    if (nearest.best == NULL)
        return FAIL(error, "there is no option %s", typed);
    return FAIL(error, "there is no option %s; did you mean --%s?", typed, nearest.best);
}

// A command line while it is parsed.
struct command_line {
    int count;
    char **words;
    char **operands;
    struct buffer *texts; // the value of each option in turn, and last the joined operand
};

// How many of the next words belong to the value that an option has begun.
static int command_more_words(const struct arguments *arguments, const struct command_line *line, const char *kind,
                              const char *value)
{
    bool is_name = strcmp(kind, "TABLE") == 0 || strcmp(kind, "NAME") == 0;
    bool takes_all = is_name && arguments->command->joins_operands && arguments->operand_count > 0;
    struct phrase longer = say("%s", value);
    int more = 0;
    for (int next = optind; next < line->count && line->words[next][0] != '-'; next++) {
        longer = say("%s %s", longer.text, line->words[next]);
        if (takes_all || (strcmp(kind, "GAME") == 0 && game_find(longer.text, &(enum game){0}, NULL)))
            more = next + 1 - optind;
    }
    return more;
}

static void command_take_option(struct arguments *arguments, struct command_line *line,
                                const struct command_option *option)
{
    struct buffer *value = &line->texts[arguments->option_count];
    if (option->value != NULL) {
        buffer_add(value, optarg);
        for (int more = command_more_words(arguments, line, option->value, optarg); more > 0; more--)
            buffer_printf(value, " %s", line->words[optind++]);
    }
    arguments->options[arguments->option_count++] = (struct given_option){option->name, buffer_text(value)};
}

static bool command_take_operands(struct arguments *arguments, struct command_line *line, struct error *error)
{
    const struct command *command = arguments->command;
    while (optind < line->count) // after "--"
        line->operands[arguments->operand_count++] = line->words[optind++];
    if (command->joins_operands && arguments->operand_count > 1) {
        struct buffer *joined = &line->texts[line->count];
        arguments_join(arguments, 0, joined);
        line->operands[0] = joined->bytes;
        arguments->operand_count = 1;
    }
    if (arguments->operand_count < command->least_operands)
        return FAIL(error, "it needs %s", _(command->operands));
    if (arguments->operand_count > command->most_operands)
        return FAIL(error, "\"%s\" is one argument too many", arguments->operands[command->most_operands]);
    return true;
}

// Also gives the word that it began at, which optind does not pass while a group of short options lasts.
static int command_next(const struct command_line *line, const struct option *table, char **word)
{
    enum { OPERAND = 1 };
    int before = optind > 0 ? optind : 1, found = getopt_long(line->count, line->words, "-:h", table, NULL);
    *word = line->words[before];
    if (found != -1 || optind != before || optind >= line->count)
        return found;
    optind++; // musl's getopt_long stops at a lone "-", which is an operand like any other
    return OPERAND;
}

static bool command_parse(struct arguments *arguments, struct command_line *line, struct error *error)
{
    const struct command *command = arguments->command;
    struct option table[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; command->options && command->options[i].name && i < MAX_OPTIONS; i++)
        table[i + 1] =
            (struct option){command->options[i].name, command->options[i].value ? required_argument : no_argument, NULL,
                            FIRST_OPTION + i};
    opterr = 0;
    optind = 0; // starts getopt afresh
    char *word;
    for (int found; (found = command_next(line, table, &word)) != -1;) {
        if (found == 'h') {
            command_take_option(arguments, line, &(struct command_option){.name = "help"});
            return true;
        }
        if (found == ':')
            return FAIL(error, "%s needs a value", word);
        if (found == '?' && strncmp(word, "---", 3) != 0) // which begins a key in PuTTY's form
            return command_refuse_option(command, word, error);
        if (found >= FIRST_OPTION && command->options != NULL)
            command_take_option(arguments, line, &command->options[found - FIRST_OPTION]);
        else
            line->operands[arguments->operand_count++] = word;
    }
    return command_take_operands(arguments, line, error);
}

static enum status command_run_parsed(const struct arguments *arguments)
{
    if (!arguments_have(arguments, "json"))
        return arguments->command->run(arguments);
    // JSON is the same in every language, down to the sentences in it.
    enum language own = language_now();
    language_use(LANGUAGE_EN);
    enum status status = arguments->command->run(arguments);
    language_use(own);
    return status;
}

enum status command_run(const struct command *command, int argc, char **argv)
{
    struct command_line line = {argc, argv, memory_allocate((size_t)argc, sizeof(char *)),
                                memory_allocate((size_t)argc + 1, sizeof(struct buffer))};
    struct arguments arguments = {.command = command, .operands = line.operands};
    arguments.options = memory_allocate((size_t)argc, sizeof *arguments.options);
    struct error error;
    enum status status = STATUS_DONE;
    if (!command_parse(&arguments, &line, &error))
        status = command_misused(&arguments, &error);
    else if (arguments_have(&arguments, "help"))
        command_print_help(command);
    else
        status = command_run_parsed(&arguments);
    for (int i = 0; i <= argc; i++)
        buffer_free(&line.texts[i]);
    free(line.texts);
    free(line.operands);
    free(arguments.options);
    return status;
}

void arguments_join(const struct arguments *arguments, size_t first, struct buffer *text)
{
    for (size_t i = first; i < arguments->operand_count; i++)
        buffer_printf(text, "%s%s", i > first ? " " : "", arguments->operands[i]);
}

const char *arguments_next(const struct arguments *arguments, const char *name, size_t *cursor)
{
    while (*cursor < arguments->option_count) {
        const struct given_option *option = &arguments->options[(*cursor)++];
        if (strcmp(option->name, name) == 0)
            return option->value;
    }
    return NULL;
}

const char *arguments_value(const struct arguments *arguments, const char *name)
{
    const char *last = NULL;
    size_t cursor = 0;
    for (const char *value; (value = arguments_next(arguments, name, &cursor)) != NULL;)
        last = value;
    return last;
}

bool arguments_have(const struct arguments *arguments, const char *name)
{
    return arguments_value(arguments, name) != NULL;
}

bool arguments_number(const struct arguments *arguments, const char *name, int64_t least, int64_t most, int64_t *number,
                      struct error *error)
{
    const char *value = arguments_value(arguments, name);
    char option[64];
    snprintf(option, sizeof option, "--%s", name);
    return value == NULL || text_to_number(value, option, least, most, number, error);
}

bool arguments_seed(const struct arguments *arguments, uint64_t *seed, struct error *error)
{
    const char *value = arguments_value(arguments, "seed");
    return value == NULL || text_to_seed(value, seed, error);
}

enum status command_failed(const struct error *error)
{
    error_print(error);
    return STATUS_FAILED;
}

enum status command_misused(const struct arguments *arguments, const struct error *error)
{
    text_printf(stderr, "bones %s: ", arguments->command->name);
    text_print(stderr, error->text);
    text_printf(stderr, "\n%s\n", say(_("Try: bones %s --help"), arguments->command->name).text);
    return STATUS_USAGE;
}
