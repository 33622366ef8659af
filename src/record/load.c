#include "record/load.h"

#include "base/memory.h"
#include "base/translate.h"
#include "base/user_text.h"
#include "record/notation.h"
#include "record/source.h"
#include "record/statement.h"
#include "record/token.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TITLE_LINES = 100 };

struct loader {
    char *name;
    FILE *owned; // to be closed, or NULL
    struct reader *reader;
    bool held;         // the source's line begins the next match, and has not been read yet
    bool ended;        // the source has no more
    bool matched;      // the reader holds a match
    struct error slip; // why a line of the title was no "game" line, in case it was meant for one
    size_t slip_line;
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
        error_set(&reader->warning, "%s:%zu: the last deal is not complete, and is left out: it has no \"%s\" line",
                  loader->name, reader->line, reader_missing_line(reader).text);
    return true;
}

static bool loader_refuse_encoding(struct error *error)
{
    return FAIL(error, "this is not text in UTF-8, or in UTF-16 with a byte-order mark; save it as plain text, and "
                       "choose UTF-8 as the encoding");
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
    return result != SOURCE_FAILED && loader_refuse_encoding(error);
}

static bool loader_is_foreign(const char *line)
{
    for (const char *rest = line; *rest != '\0';)
        if (text_next(&rest) == TEXT_BROKEN)
            return true;
    return strncmp(line, "{\\rtf", strlen("{\\rtf")) == 0;
}

// Before a file's first statement, all else is a title. What would change the match is never passed over as one.
static bool loader_is_title(struct loader *loader, const char *line)
{
    const char *text = line;
    enum statement_kind kind = statement_typed(&text);
    struct token second = token_next(&text);
    struct error why;
    if (loader->reader->stage != STAGE_NOTHING || kind == STATEMENT_NOTE || notation_at_end(line) ||
        loader_is_foreign(line))
        return false;
    if (kind == STATEMENT_VERSION)
        return second.kind != TOKEN_NUMBER || !notation_at_end(text);
    if (kind == STATEMENT_RULE)
        return token_next(&text).kind == TOKEN_END ||
               (token_next(&text).kind != TOKEN_END && strpbrk(line, "-=") == NULL);
    if (kind != STATEMENT_GAME)
        return kind == STATEMENT_UNKNOWN || statements[kind].last != STAGE_HEADER || second.kind != TOKEN_NUMBER;
    if (notation_game(second.start, &(enum game){0}, &why))
        return false;
    loader->slip = why;
    loader->slip_line = loader->reader->line + 1;
    return true;
}

static bool loader_feed(struct loader *loader, struct error *error)
{
    const char *line = loader->source.line, *words = line;
    bool is_title = loader_is_title(loader, line);
    if (loader->copy != NULL) {
        if (!is_title && statement_typed(&words) == STATEMENT_GAME)
            loader->match_offset = loader->copy->length;
        buffer_printf(loader->copy, "%s%s\n", is_title ? "# " : "", line);
    }
    if (is_title)
        loader->ended = ++loader->reader->line > MOST_TITLE_LINES;
    else if (!reader_line(loader->reader, line, error))
        return loader_is_foreign(line) && loader_refuse_encoding(error);
    return true;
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
                             ? N_("there is no record here; one begins with a line such as \"game fives\"")
                             : N_("there is no match here; one begins with a line such as \"game fives\""));
        loader->reader->line = loader->reader->stage == STAGE_NOTHING ? 1 : loader->reader->line;
    }
    if (loader->reader->stage == STAGE_NOTHING && loader->slip_line != 0) {
        error_set(error, "%s", loader->slip.text);
        loader->reader->line = loader->slip_line;
    }
    error_prefix(error, "%s:%zu: ", loader->name, loader->reader->line ? loader->reader->line : 1);
    return LOAD_FAILED;
}

static struct reader *loader_take_reader(struct loader *loader)
{
    struct reader *reader = loader->reader;
    loader->reader = NULL;
    return reader;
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
    return loader_take_reader(loader);
}

static struct reader *loader_find(struct loader *loader, int64_t number, struct error *error)
{
    enum load_result result = LOAD_MATCH;
    int64_t count = 0;
    while (count < number && (result = loader_next(loader, error)) == LOAD_MATCH)
        count++;
    if (result == LOAD_END)
        error_set(
            error, "%s",
            say(PLURAL("%s holds only %d match", "%s holds only %d matches", count), loader->name, (int)count).text);
    return result == LOAD_MATCH ? loader_take_reader(loader) : NULL;
}

struct reader *record_load_match(const char *path, int64_t number, struct error *error)
{
    struct loader *loader = loader_open(path, true, error);
    if (loader == NULL)
        return NULL;
    struct reader *reader = number == 0 ? loader_last(loader, NULL, error) : loader_find(loader, number, error);
    loader_close(loader);
    return reader;
}
