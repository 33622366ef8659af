#include "record/load.h"

#include "base/memory.h"
#include "base/translate.h"
#include "record/notation.h"
#include "record/source.h"

#include <stdlib.h>
#include <string.h>

struct loader {
    char *name;
    FILE *owned; // to be closed, or NULL
    struct reader *reader;
    bool held;           // the source's line begins the next match, and has not been read yet
    bool ended;          // the source has no more
    bool matched;        // the reader holds a match
    struct buffer *copy; // gains every line, if wanted
    size_t match_offset; // of the last "game" line in the copy
    struct source source;
};

struct loader *loader_from_stream(FILE *stream, const char *name, bool keep_all)
{
    struct loader *loader = memory_allocate(1, sizeof *loader);
    loader->name = memory_copy_text(name);
    loader->reader = reader_new(keep_all);
    source_open(&loader->source, stream);
    return loader;
}

struct loader *loader_open(const char *path, bool keep_all, struct error *error)
{
    if (strcmp(path, "-") == 0)
        return loader_from_stream(stdin, path, keep_all);
    FILE *stream = fopen(path, "re");
    if (stream == NULL) {
        error_set_errno(error, "%s: cannot read it", path);
        return NULL;
    }
    struct loader *loader = loader_from_stream(stream, path, keep_all);
    loader->owned = stream;
    return loader;
}

void loader_close(struct loader *loader)
{
    if (loader == NULL)
        return;
    source_close(&loader->source);
    if (loader->owned != NULL)
        fclose(loader->owned);
    reader_free(loader->reader);
    free(loader->name);
    free(loader);
}

const struct reader *loader_reader(const struct loader *loader)
{
    return loader->reader;
}

// A line that says nothing of the match cannot be misread, however it was cut.
static bool loader_is_torn(struct loader *loader)
{
    struct reader *reader = loader->reader;
    if (!reader->program_wrote || notation_at_end(loader->source.line))
        return false;
    reader->torn = true;
    error_set(&reader->warning,
              "%s:%zu: the last line was torn, and is left out; if \"%.60s\" is whole, end it with a newline",
              loader->name, reader->line + 1, loader->source.line);
    return true;
}

static bool loader_finish(struct loader *loader, struct error *error)
{
    struct reader *reader = loader->reader;
    if (!reader_finish(reader, error))
        return false;
    if (reader->stage == STAGE_DEAL && !reader->torn)
        error_set(&reader->warning, "%s:%zu: the last deal is not complete, and is left out", loader->name,
                  reader->line);
    return true;
}

// Leaves the next line in the source, or sets `ended`.
static bool loader_fetch(struct loader *loader, struct error *error)
{
    struct source *source = &loader->source;
    enum source_result result = source_next(source, error);
    loader->ended = result == SOURCE_END || (result == SOURCE_UNENDED && loader_is_torn(loader));
    if (result != SOURCE_FAILED && (loader->ended || strlen(source->line) == source->length))
        return true;
    loader->reader->line++;
    return result != SOURCE_FAILED && FAIL(error, "this is not text, or it is UTF-16 without a byte-order mark");
}

static bool loader_feed(struct loader *loader, struct error *error)
{
    const char *line = loader->source.line, *words = line;
    if (loader->copy != NULL) {
        if (strcmp(notation_word(&words).text, "game") == 0)
            loader->match_offset = loader->copy->length;
        buffer_printf(loader->copy, "%s\n", line);
    }
    return reader_line(loader->reader, line, error);
}

// Reads up to the end of a match or of the file. Sets `*found` if there was a match on the way.
static bool loader_read_match(struct loader *loader, bool *found, struct error *error)
{
    struct reader *reader = loader->reader;
    for (;;) {
        if (!loader->held && !loader->ended && !loader_fetch(loader, error))
            return false;
        loader->held = !loader->ended && *found && reader_is_boundary(reader, loader->source.line);
        if (loader->ended || loader->held)
            return !*found || loader_finish(loader, error);
        if (!loader_feed(loader, error))
            return false;
        *found = reader->stage >= STAGE_HEADER;
    }
}

enum load_result loader_next(struct loader *loader, struct error *error)
{
    bool found = false;
    if (loader_read_match(loader, &found, error)) {
        loader->matched |= found;
        if (loader->matched)
            return found ? LOAD_MATCH : LOAD_END;
        error_set(error, loader->reader->stage == STAGE_NOTHING
                             ? N_("there is no record here; one begins with \"bones 1\"")
                             : N_("there is no match here; one begins with \"game\""));
    }
    error_prefix(error, "%s:%zu: ", loader->name, loader->reader->line ? loader->reader->line : 1);
    return LOAD_FAILED;
}

struct reader *loader_last(struct loader *loader, struct buffer *earlier, struct error *error)
{
    enum load_result result;
    loader->copy = earlier;
    while ((result = loader_next(loader, error)) == LOAD_MATCH)
        continue;
    if (result == LOAD_FAILED)
        return NULL;
    if (earlier != NULL)
        buffer_truncate(earlier, loader->match_offset);
    struct reader *last = loader->reader;
    loader->reader = NULL;
    return last;
}

struct reader *record_load(const char *path, struct error *error)
{
    struct loader *loader = loader_open(path, true, error);
    struct reader *last = loader ? loader_last(loader, NULL, error) : NULL;
    loader_close(loader);
    return last;
}
