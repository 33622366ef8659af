#include "cli/options/command.h"

#include "base/memory.h"
#include "base/translate.h"
#include "base/user_text.h"
#include "text/phrase.h"

#include <getopt.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPTIONS = 32, FIRST_OPTION = 256 };

static void command_print_help(const struct command *command)
{
    printf("%s: bones %s%s%s%s\n\n%s\n", _("usage"), command->name, command->options ? " [OPTION]..." : "",
           command->operands ? " " : "", command->operands ? command->operands : "", _(command->summary));
    if (command->details != NULL)
        printf("\n%s\n", _(command->details));
    putchar('\n');
    for (const struct command_option *option = command->options; option && option->name; option++) {
        char form[64];
        snprintf(form, sizeof form, "--%s %s", option->name, option->value ? option->value : "");
        printf("  %-20s %s\n", form, _(option->help));
    }
    printf("  %-20s %s\n", "--help", _("show this help"));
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

static bool command_parse(struct arguments *arguments, int argc, char **argv, struct error *error)
{
    const struct command *command = arguments->command;
    struct option table[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, FIRST_OPTION}};
    for (int i = 0; command->options && command->options[i].name && i < MAX_OPTIONS; i++)
        table[i + 1] =
            (struct option){command->options[i].name, command->options[i].value ? required_argument : no_argument, NULL,
                            FIRST_OPTION + i + 1};
    opterr = 0;
    optind = 0; // starts getopt afresh
    for (int found; (found = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (found == ':')
            return FAIL(error, "%s needs a value", argv[optind - 1]);
        if (found == '?' && optopt > 0 && optopt < FIRST_OPTION)
            return FAIL(error, "there is no option -%c", optopt);
        if (found == '?')
            return command_refuse_option(command, argv[optind - 1], error);
        int index = found == 'h' ? 0 : found - FIRST_OPTION;
        const char *name = table[index].name;
        arguments->options[arguments->option_count++] = (struct given_option){name, optarg ? optarg : ""};
        if (index == 0)
            return true;
    }
    arguments->operands = argv + optind;
    arguments->operand_count = (size_t)(argc - optind);
    if (arguments->operand_count < command->least_operands)
        return FAIL(error, "it needs %s", command->operands);
    if (arguments->operand_count > command->most_operands)
        return FAIL(error, "\"%s\" is one argument too many", arguments->operands[command->most_operands]);
    return true;
}

static enum status command_run_parsed(const struct arguments *arguments)
{
    if (!arguments_have(arguments, "json"))
        return arguments->command->run(arguments);
    // JSON is the same in every language, down to the sentences in it.
    char *own = memory_copy_text(setlocale(LC_MESSAGES, NULL));
    setlocale(LC_MESSAGES, "C");
    enum status status = arguments->command->run(arguments);
    setlocale(LC_MESSAGES, own);
    free(own);
    return status;
}

enum status command_run(const struct command *command, int argc, char **argv)
{
    struct arguments arguments = {.command = command};
    arguments.options = memory_allocate((size_t)argc, sizeof *arguments.options);
    struct error error;
    enum status status = STATUS_DONE;
    if (!command_parse(&arguments, argc, argv, &error))
        status = command_misused(&arguments, &error);
    else if (arguments_have(&arguments, "help"))
        command_print_help(command);
    else
        status = command_run_parsed(&arguments);
    free(arguments.options);
    return status;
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
    fprintf(stderr, "bones %s: ", arguments->command->name);
    text_print(stderr, error->text);
    fprintf(stderr, "\n%s\n", say(_("Try: bones %s --help"), arguments->command->name).text);
    return STATUS_USAGE;
}
