#include "profile/ini.h"

#include "base/lines.h"
#include "base/text_input.h"
#include "base/translate.h"

#include <string.h>
#include <strings.h>

static void ini_drop_marks(struct buffer *text)
{
    size_t length = 0;
    while (strncmp(buffer_text(text) + length, "\xef\xbb\xbf", 3) == 0)
        length += 3;
    if (length > 0)
        buffer_consume(text, length);
}

// An edit writes this text back, so a mark left in it would make the next reading decode it again.
void ini_decode(struct buffer *text)
{
    ini_drop_marks(text);
    text_input_decode(text);
    ini_drop_marks(text);
    for (size_t at = 0; at < text->length; at++)
        if (text->bytes[at] == '\r' && text->bytes[at + 1] != '\n' && text->bytes[at + 1] != '\r')
            text->bytes[at] = '\n';
}

struct span {
    const char *start, *end;
};

// Spaces include tabs, the CR of a CRLF, and the non-breaking ones that come with pasted text.
static size_t ini_space(const char *at, const char *end)
{
    if (at < end && (*at == ' ' || *at == '\t' || *at == '\r' || *at == '\n'))
        return 1;
    return end - at >= 2 && memcmp(at, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

static struct span ini_trim(const char *start, const char *end)
{
    while (ini_space(start, end) > 0)
        start += ini_space(start, end);
    const char *last = start;
    for (const char *at = start; at < end;) {
        size_t space = ini_space(at, end);
        at += space ? space : 1;
        last = space ? last : at;
    }
    return (struct span){start, last};
}

// A comment starts with "#" after a space.
static const char *ini_comment(struct span span)
{
    for (const char *at = span.start; at < span.end; at++)
        if (ini_space(at, span.end) > 0 && at + ini_space(at, span.end) < span.end &&
            at[ini_space(at, span.end)] == '#')
            return at;
    return span.end;
}

static void ini_copy(char to[static INI_TEXT_SIZE], struct span span, struct ini_line *line)
{
    size_t length = (size_t)(span.end - span.start);
    if (length >= INI_TEXT_SIZE || memchr(span.start, '\0', length) != NULL) {
        line->kind = INI_BROKEN;
        line->problem = length >= INI_TEXT_SIZE ? _("this line is too long") : _("this line is not text");
        span = (struct span){"?", NULL};
        length = 1;
    }
    memcpy(to, span.start, length);
    to[length] = '\0';
}

// A heading has single spaces, so that it compares equal however it was typed.
static void ini_read_heading(struct span span, struct ini_line *line)
{
    span = ini_trim(span.start + 1, ini_comment(span));
    bool closed = span.end > span.start && span.end[-1] == ']';
    line->kind = closed ? INI_SECTION : INI_BROKEN;
    line->problem = _("this heading lacks its ]");
    ini_copy(line->section, ini_trim(span.start, span.end - closed), line);
    char *to = line->section;
    for (const char *from = to, *end = to + strlen(to); from < end;) {
        size_t space = ini_space(from, end);
        if (space == 0 || to[-1] != ' ')
            *to++ = (char)(space ? ' ' : *from);
        from += space ? space : 1;
    }
    *to = '\0';
    if (!closed || line->section[0] == '\0')
        strlcpy(line->section, "?", sizeof line->section);
}

// The quote that only a comment follows, in a value that starts with one; otherwise the value's end.
static const char *ini_closing_quote(struct span value)
{
    if (value.start == value.end || *value.start != '"')
        return value.end;
    if (value.end - value.start > 1 && value.end[-1] == '"')
        return value.end - 1;
    for (const char *at = value.start + 1; at < value.end; at++)
        if (*at == '"' && *ini_trim(at + 1, value.end).start == '#')
            return at;
    return value.end;
}

static void ini_read_pair(const char *text, struct span span, struct ini_line *line)
{
    const char *sign = memchr(span.start, '=', (size_t)(ini_comment(span) - span.start));
    line->kind = sign ? INI_PAIR : INI_BROKEN;
    line->problem = _("a line should be KEY = VALUE");
    if (sign == NULL)
        return;
    ini_copy(line->key, ini_trim(span.start, sign), line);
    struct span value = ini_trim(sign + 1, span.end);
    const char *quote = ini_closing_quote(value);
    bool quoted = quote < value.end;
    value =
        quoted ? (struct span){value.start, quote + 1} : ini_trim(sign + 1, ini_comment((struct span){sign, span.end}));
    line->value_start = (size_t)(value.start - text);
    line->value_end = (size_t)(value.end - text);
    ini_copy(line->value, (struct span){value.start + quoted, value.end - quoted}, line);
}

bool ini_next(const struct buffer *text, struct ini_line *line)
{
    struct lines next = lines_of(buffer_text(text) + line->end, text->length - line->end);
    if (!lines_next(&next))
        return false;
    line->number++;
    line->start = line->end;
    line->end = (size_t)(next.rest - text->bytes);
    struct span span = ini_trim(next.text, next.rest);
    if (span.start == span.end)
        line->kind = INI_BLANK;
    else if (*span.start == '#' || *span.start == ';')
        line->kind = INI_COMMENT;
    else if (*span.start == '[')
        ini_read_heading(span, line);
    else
        ini_read_pair(text->bytes, span, line);
    return true;
}

static void ini_splice(struct buffer *text, size_t start, size_t end, const char *insert)
{
    struct buffer spliced = {0};
    buffer_add_bytes(&spliced, buffer_text(text), start);
    buffer_add(&spliced, insert);
    buffer_add_bytes(&spliced, buffer_text(text) + end, text->length - end);
    buffer_free(text);
    *text = spliced;
}

// Finds the key's last line, which is the one that counts. Failing that, `found->end` is where the section ends.
static bool ini_find(const struct buffer *text, const char *section, const char *key, struct ini_line *found)
{
    bool has_key = false;
    *found = (struct ini_line){0};
    for (struct ini_line line = {0}; ini_next(text, &line);) {
        if (strcasecmp(line.section, section) != 0 || (line.kind != INI_PAIR && line.kind != INI_SECTION))
            continue;
        bool is_key = line.kind == INI_PAIR && strcasecmp(line.key, key) == 0;
        if (is_key || !has_key)
            *found = line;
        has_key |= is_key;
    }
    return has_key;
}

void ini_set(struct buffer *text, const char *section, const char *key, const char *value)
{
    struct ini_line line;
    if (value == NULL) {
        while (ini_find(text, section, key, &line))
            ini_splice(text, line.start, line.end, "");
        return;
    }
    if (text->length > 0 && text->bytes[text->length - 1] != '\n')
        buffer_add(text, "\n");
    const char *quote = strpbrk(value, "#\"") ? "\"" : "";
    struct buffer insert = {0};
    if (ini_find(text, section, key, &line)) {
        buffer_printf(&insert, "%s%s%s", quote, value, quote);
        size_t end = line.value_start + insert.length;
        ini_splice(text, line.value_start, line.value_end, buffer_text(&insert));
        // A comment that would now be read as part of the value goes on a line of its own.
        if (!ini_find(text, section, key, &line) || strcmp(line.value, value) != 0)
            ini_splice(text, end, end, "\n");
    } else {
        if (line.end == 0 && *section != '\0') {
            buffer_printf(text, "\n[%s]\n", section);
            line.end = text->length;
        }
        buffer_printf(&insert, "%s = %s%s%s\n", key, quote, value, quote);
        ini_splice(text, line.end, line.end, buffer_text(&insert));
    }
    buffer_free(&insert);
}
