#include "cli/options/record_file.h"

#include "base/print.h"

void record_file_warn(const struct reader *reader)
{
    if (reader->warning.text[0] == '\0')
        return;
    fflush(stdout);
    text_print(stderr, reader->warning.text);
    fputc('\n', stderr);
}

bool record_file_number(const struct arguments *arguments, int64_t *number, struct error *error)
{
    *number = 0;
    return arguments_number(arguments, "match", 1, INT32_MAX, number, error);
}

enum status record_file_load(const struct arguments *arguments, struct reader **reader)
{
    struct error error;
    int64_t number;
    if (!record_file_number(arguments, &number, &error))
        return command_misused(arguments, &error);
    *reader = record_load_match(arguments->operands[0], number, &error);
    if (*reader == NULL)
        return command_failed(&error);
    record_file_warn(*reader);
    return STATUS_DONE;
}
