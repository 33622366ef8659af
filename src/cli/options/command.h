// A command describes itself once, and that serves its parsing and its --help.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum status { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };
enum { ANY_NUMBER = INT32_MAX };

struct command_option {
    const char *name;  // without the dashes; NULL ends a list
    const char *value; // such as "N", or NULL for a flag
    const char *help;
};

struct given_option {
    const char *name, *value;
};

struct arguments {
    const struct command *command;
    struct given_option *options; // in the order given
    size_t option_count;
    char *const *operands;
    size_t operand_count;
};

struct command {
    const char *name;
    const char *operands; // as shown in the usage line
    const char *summary;
    const char *details; // more for --help, or NULL
    size_t least_operands, most_operands;
    const struct command_option *options; // may be NULL
    // The operands are the words of one name. Once that has begun, an option's TABLE or NAME also takes the words after
    // it. So neither needs quotes, which ssh drops.
    bool joins_operands;
    bool unlisted; // run by the program itself, not by people
    enum status (*run)(const struct arguments *arguments);
};

#define COMMAND(name) extern const struct command command_##name;
#include "cli/options/commands.def"
#undef COMMAND

// Parses the command line, where argv[0] is the command's name, and runs it.
enum status command_run(const struct command *command, int argc, char **argv);

// Adds the operands from that one on, with a space between.
void arguments_join(const struct arguments *arguments, size_t first, struct buffer *text);
bool arguments_have(const struct arguments *arguments, const char *name);

// The last value given, or NULL.
const char *arguments_value(const struct arguments *arguments, const char *name);

// Each value of a repeated option in turn, then NULL. Start `*cursor` at 0.
const char *arguments_next(const struct arguments *arguments, const char *name, size_t *cursor);

// These leave the result alone if the option was not given.
bool arguments_number(const struct arguments *arguments, const char *name, int64_t least, int64_t most, int64_t *number,
                      struct error *error);
bool arguments_seed(const struct arguments *arguments, uint64_t *seed, struct error *error);

// These print the message on standard error and return the status to exit with.
enum status command_failed(const struct error *error);
enum status command_misused(const struct arguments *arguments, const struct error *error);
