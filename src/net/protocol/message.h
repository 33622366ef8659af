// One line on the socket or in a table's file: a verb, then KEY=VALUE fields, with tabs between. No other control
// character can be written or read, so no text can end a field or a line, or act on a terminal.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

enum { MAX_FIELDS = 80 };

struct message {
    const char *verb;
    size_t count;
    struct {
        const char *key, *value;
    } fields[MAX_FIELDS];
};

// Cuts up `line`, which has a NUL in place of its newline at `length`. The message points into it.
bool message_parse(struct message *message, char *line, size_t length, struct error *error);

bool message_is(const struct message *message, const char *verb);

// A field that is missing is empty.
const char *message_text(const struct message *message, const char *key);

// A number from 0 to `most`. A field that is missing is 0.
bool message_number(const struct message *message, const char *key, int64_t most, int64_t *number, struct error *error);
bool message_flag(const struct message *message, const char *key);

// The index of the field's value among `count` words, or `count`.
size_t message_choice(const struct message *message, const char *key, const char *const *words, size_t count);

// "seat" and 0 make "seat1".
struct seat_key {
    char text[16];
};
struct seat_key message_seat_key(const char *stem, uint8_t seat);

// A message is written as its verb, these, and a newline. Empty text and 0 are left out.
void message_add_text(struct buffer *out, const char *key, const char *text);
void message_add_number(struct buffer *out, const char *key, int64_t number);

// A whole message with the one field `text`.
void message_write(struct buffer *out, const char *verb, const char *text);

// Such a message for each whole line in the first `length` bytes.
void message_write_lines(struct buffer *out, const char *verb, const char *lines, size_t length);
