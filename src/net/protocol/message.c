#include "net/protocol/message.h"

#include "base/lines.h"
#include "base/user_text.h"

#include <inttypes.h>
#include <string.h>

static bool message_is_text(const char *line, size_t length)
{
    const char *rest = line;
    for (uint32_t character; (character = text_next(&rest)) != 0;)
        if (character != '\t' && !text_is_safe(character))
            return false;
    return rest == line + length;
}

bool message_parse(struct message *message, char *line, size_t length, struct error *error)
{
    if (!message_is_text(line, length))
        return FAIL(error, "a line must be UTF-8 text without control characters");
    message->verb = strsep(&line, "\t");
    for (message->count = 0; line != NULL; message->count++) {
        char *value = strsep(&line, "\t");
        const char *key = strsep(&value, "=");
        if (value == NULL)
            return FAIL(error, "the field \"%.40s\" has no value", key);
        if (message->count == MAX_FIELDS)
            return FAIL(error, "a line can have at most %d fields", MAX_FIELDS);
        message->fields[message->count].key = key;
        message->fields[message->count].value = value;
    }
    return true;
}

bool message_is(const struct message *message, const char *verb)
{
    return strcmp(message->verb, verb) == 0;
}

const char *message_text(const struct message *message, const char *key)
{
    for (size_t i = 0; i < message->count; i++)
        if (strcmp(message->fields[i].key, key) == 0)
            return message->fields[i].value;
    return "";
}

bool message_number(const struct message *message, const char *key, int64_t most, int64_t *number, struct error *error)
{
    const char *text = message_text(message, key);
    *number = 0;
    return text[0] == '\0' || text_to_number(text, key, 0, most, number, error);
}

bool message_flag(const struct message *message, const char *key)
{
    return strcmp(message_text(message, key), "1") == 0;
}

size_t message_choice(const struct message *message, const char *key, const char *const *words, size_t count)
{
    const char *text = message_text(message, key);
    size_t index = 0;
    while (index < count && strcmp(words[index], text) != 0)
        index++;
    return index;
}

struct seat_key message_seat_key(const char *stem, uint8_t seat)
{
    struct seat_key key;
    snprintf(key.text, sizeof key.text, "%.12s%d", stem, seat + 1);
    return key;
}

static void message_add_bytes(struct buffer *out, const char *key, const char *bytes, size_t length)
{
    buffer_add(out, "\t");
    buffer_add(out, key);
    buffer_add(out, "=");
    size_t start = out->length;
    buffer_add_bytes(out, bytes, length);
    text_clean(out->bytes + start);
    buffer_truncate(out, start + strlen(out->bytes + start));
}

void message_add_text(struct buffer *out, const char *key, const char *text)
{
    if (text[0] != '\0')
        message_add_bytes(out, key, text, strlen(text));
}

void message_add_number(struct buffer *out, const char *key, int64_t number)
{
    if (number != 0)
        buffer_printf(out, "\t%s=%" PRId64, key, number);
}

void message_write(struct buffer *out, const char *verb, const char *text)
{
    buffer_add(out, verb);
    message_add_text(out, "text", text);
    buffer_add(out, "\n");
}

void message_write_lines(struct buffer *out, const char *verb, const char *lines, size_t length)
{
    for (struct lines line = lines_of(lines, length); lines_next(&line) && line.ended;) {
        buffer_add(out, verb);
        message_add_bytes(out, "text", line.text, line.length);
        buffer_add(out, "\n");
    }
}
