// Failures travel as a sentence in a player's words, and are printed by whoever talks to the player.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, (format_index), (format_index) + 1)))

struct error {
    char text[1024];
};

// Both fill in the error and have the value false, for `return FAIL(error, ...)`.
#define FAIL(error, ...) (error_set((error), __VA_ARGS__), false)
#define FAIL_ERRNO(error, ...) (error_set_errno((error), __VA_ARGS__), false)

// The format is translated, so it needs no _() of its own.
// Control characters and broken UTF-8 become '?', so a message may quote any input. `error` may be NULL.
void error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2);

// The same, followed by ": " and what errno means.
void error_set_errno(struct error *error, const char *format, ...) PRINTF_LIKE(2);

// Puts a place, such as "FILE:LINE: ", before the message.
void error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2);
