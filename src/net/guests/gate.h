// What a guest sends besides keys: a command and environment variables. Neither is trusted.
#pragma once

#include "profile/home.h"

enum { LIMIT_COMMAND_BYTES = 1024, LIMIT_COMMAND_WORDS = 80 };

struct command_words {
    int count;
    char *list[LIMIT_COMMAND_WORDS + 1]; // into `bytes`, and then NULL
    char bytes[LIMIT_COMMAND_BYTES + 1];
};

// Splits a command at spaces. Quotes that begin a word group it, and nothing else has any meaning: no shell sees it.
bool gate_split(const char *command, struct command_words *words, struct error *error);

// Replaces the whole environment with a fixed one, keeping only a harmless TERM, NO_COLOR, and whether the terminal
// takes UTF-8. BONES_HOME becomes the guest's home.
void gate_clean_environment(const struct home *home);
