#include "record/source.h"

void source_open(struct source *source, FILE *stream)
{
    source->input = (struct text_input){.stream = stream};
    source->after_return = false;
}

void source_close(struct source *source)
{
    text_input_close(&source->input);
}

enum source_result source_next(struct source *source, struct error *error)
{
    int read = text_input_byte(&source->input);
    if (source->after_return && read == '\n')
        read = text_input_byte(&source->input);
    for (source->length = 0; read != EOF && read != '\n' && read != '\r'; read = text_input_byte(&source->input)) {
        source->line[source->length++] = (char)read;
        if (source->length > MAX_LINE) {
            error_set(error, "this line is longer than 64 KiB");
            return SOURCE_FAILED;
        }
    }
    source->line[source->length] = '\0';
    source->after_return = read == '\r';
    if (read != EOF)
        return SOURCE_LINE;
    if (ferror(source->input.stream)) {
        error_set_errno(error, "cannot read it");
        return SOURCE_FAILED;
    }
    return source->length > 0 ? SOURCE_UNENDED : SOURCE_END;
}
