// A record that a command was given.
#pragma once

#include "cli/options/command.h"
#include "record/load.h"

#define MATCH_OPTION \
    { \
        "match", "N", N_("the file's Nth match, instead of its last") \
    }

// Prints on standard error what was left out of the match just read, if anything was.
void record_file_warn(const struct reader *reader);
// The value of --match, or 0.
bool record_file_number(const struct arguments *arguments, int64_t *number, struct error *error);

// The match that --match picks from the first operand, or its last, with that warning. Any failure is printed.
enum status record_file_load(const struct arguments *arguments, struct reader **reader);
