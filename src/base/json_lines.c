#include "base/json_lines.h"
#include "base/file.h"
#include "base/lock.h"
#include "base/translate.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void json_line_add(struct buffer *text, json_t *value, size_t flags)
{
    char *line = json_dumps(value, flags | JSON_ENCODE_ANY);
    buffer_printf(text, "%s\n", line != NULL ? line : "");
    free(line);
    json_decref(value);
}

void json_line_print(FILE *stream, json_t *value, size_t flags)
{
    struct buffer line = {0};
    json_line_add(&line, value, flags);
    fputs(line.bytes, stream);
    buffer_free(&line);
}

static bool json_lines_have_key(const struct buffer *text, const char *key)
{
    bool found = false;
    for (struct lines line = lines_of(text->bytes, text->length); key != NULL && !found && lines_next(&line);) {
        if (memmem(line.text, line.length, key, strlen(key)) == NULL)
            continue;
        json_t *entry = json_loadb(line.text, line.length, 0, NULL);
        const char *other = json_string_value(json_object_get(entry, "key"));
        found = other != NULL && strcmp(other, key) == 0;
        json_decref(entry);
    }
    return found;
}

bool json_line_append_once(const char *path, json_t *object, size_t most_bytes, struct error *error)
{
    struct buffer old = {0}, line = {0};
    int fd = lock_open(path, O_WRONLY | O_APPEND | O_CREAT, 0600);
    bool added = (fd >= 0 || FAIL_ERRNO(error, "cannot open %s", path)) && file_read(path, &old, error) &&
                 (old.length <= most_bytes || FAIL(error, "there is no room for more results"));
    if (added && !json_lines_have_key(&old, json_string_value(json_object_get(object, "key")))) {
        buffer_add(&line, old.length > 0 && old.bytes[old.length - 1] != '\n' ? "\n" : ""); // after a torn line
        json_line_add(&line, json_incref(object), JSON_COMPACT);
        added =
            file_append(fd, line.bytes, line.length, true) == APPEND_DONE || FAIL_ERRNO(error, "cannot write %s", path);
    }
    if (fd >= 0)
        close(fd);
    json_decref(object);
    buffer_free(&old);
    buffer_free(&line);
    return added;
}

void skipped_lines_add(struct skipped_lines *skipped, const struct lines *line)
{
    if (strspn(line->text, " \t\r") < line->length && skipped->count++ == 0)
        skipped->first = line->number;
}

void skipped_lines_describe(struct skipped_lines skipped, const char *file, struct buffer *text)
{
    if (skipped.count > 0)
        buffer_printf(text, _("%s:%zu: this line cannot be read; %zu left out in all.\n"), file, skipped.first,
                      skipped.count);
}
