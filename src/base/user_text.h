// Users' text: UTF-8 that is measured, checked and kept from acting on a terminal.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum {
    NAME_CHARACTERS = 32,
    NAME_SIZE = NAME_CHARACTERS * 4 + 1,
    TEXT_BROKEN = 0x110000, // what text_next gives for a byte that is not UTF-8
};

// Reads one character and steps past it. At the end it returns 0 and stays.
uint32_t text_next(const char **text);

// Writes one character, with no NUL, and returns its length in bytes.
size_t text_encode(uint32_t character, char bytes[static 4]);

// False for controls, line separators, changes of writing direction and TEXT_BROKEN.
bool text_is_safe(uint32_t character);

// The invisible marks that change the direction of writing. Phones put them round names and numbers.
bool text_is_direction_mark(uint32_t character);
// Spaces of every width, tabs and the byte-order mark.
bool text_is_space(uint32_t character);

// Drops direction marks, and replaces any other unsafe character with '?'. Line ends are unsafe too.
void text_clean(char *text);

// Whether the locale lets the terminal be sent more than ASCII.
bool text_locale_is_utf8(void);

// Sets the locale so that it does, if the system has such a locale, or so that it does not.
void text_set_utf8(bool utf8);
// Whether the locale that the environment names does. Neither of these may be called while another thread handles text.
bool text_environment_is_utf8(void);
// Columns on the terminal: 0 to 2 for a character.
int text_character_width(uint32_t character);
int text_width(const char *text);

// A person's or table's name: 1 to 32 safe characters, not all invisible, with no space at either end.
bool text_check_name(const char *name, struct error *error);
// The same for one that may have been stored when an invisible name was still taken.
bool text_check_stored_name(const char *name, struct error *error);

// A whole decimal number from `least` to `most`. `what` names it in the error: an option, a key, or a name marked with
// N_().
bool text_to_number(const char *text, const char *what, int64_t least, int64_t most, int64_t *number,
                    struct error *error);
bool text_to_seed(const char *text, uint64_t *seed, struct error *error);

// Finds the word that a typo most likely meant: start with {.typed = ...}, offer each word, and read `best`.
struct nearest {
    const char *typed;
    const char *best; // NULL while nothing is near enough
    size_t distance;
};
void text_offer(struct nearest *nearest, const char *word);

// Adds "; did you mean BEST?" to the error, if anything was near. Returns false.
bool text_suggest(const struct nearest *nearest, struct error *error);
