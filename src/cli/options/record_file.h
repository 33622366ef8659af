// A record that a command was given.
#pragma once

#include "record/load.h"

// Prints on standard error what was left out of the match just read, if anything was.
void record_file_warn(const struct reader *reader);
// As record_load, with that warning.
struct reader *record_file_load(const char *path, struct error *error);
