#include "cli/options/record_file.h"

#include "base/user_text.h"

void record_file_warn(const struct reader *reader)
{
    if (reader->warning.text[0] == '\0')
        return;
    fflush(stdout);
    text_print(stderr, reader->warning.text);
    fputc('\n', stderr);
}

struct reader *record_file_load(const char *path, struct error *error)
{
    struct reader *reader = record_load(path, error);
    if (reader != NULL)
        record_file_warn(reader);
    return reader;
}
