#include "base/json_lines.h"

#include <stdlib.h>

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
