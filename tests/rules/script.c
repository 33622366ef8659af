#include "rules/script.h"

#include "record/load.h"
#include "record/notation.h"
#include "support/run.h"
#include "support/suite.h"

static void script_add_rest(const struct reader *reader, const char *line, struct buffer *text)
{
    struct bone_set rest = set_without(position_next_bones(&reader->dealing.before), reader->dealt);
    uint8_t bone = 0, first = 0;
    for (notation_word(&line); notation_bone(&line, MAX_NUMBER, &bone, &first, NULL);)
        set_remove(&rest, bone);
    const struct rules *rules = &reader->record.header.rules;
    for (int i = rules->players * rules->hand; reader->record.is_view && i < rules_bones_dealt(rules); i++)
        buffer_add(text, " ?");
    for (int each = MAX_BONES - 1; each >= 0 && !reader->record.is_view; each--)
        if (set_has(rest, (uint8_t)each))
            buffer_printf(text, " %s", bone_name((uint8_t)each).text);
}

static void script_expand(const char *text, struct buffer *record)
{
    struct reader *reader = reader_new(false);
    bool following = reader_line(reader, "bones 1", NULL);
    buffer_add(record, "bones 1\n");
    for (size_t length; *text != '\0'; text += length + (text[length] == ';')) {
        text += strspn(text, " ");
        length = strcspn(text, ";");
        bool has_rest = length > 5 && strncmp(text + length - 5, " rest", 5) == 0;
        struct buffer line = {0};
        buffer_add_bytes(&line, text, length - (has_rest ? 5 : 0));
        if (has_rest)
            script_add_rest(reader, buffer_text(&line), &line);
        following = following && reader_line(reader, buffer_text(&line), NULL);
        buffer_printf(record, "%s\n", buffer_text(&line));
        buffer_free(&line);
    }
    reader_free(reader);
}

void script_write(const char *path, const char *text)
{
    struct buffer record = {0};
    script_expand(text, &record);
    write_file(path, record.bytes);
    buffer_free(&record);
}

struct reader *script_read(const char *text, struct error *error)
{
    struct buffer record = {0};
    script_expand(text, &record);
    FILE *stream = fmemopen(record.bytes, record.length, "r");
    struct loader *loader = loader_from_stream(stream, "script", true);
    struct reader *reader = loader_last(loader, NULL, error);
    loader_close(loader);
    fclose(stream);
    buffer_free(&record);
    return reader;
}

struct position script_accept(const char *text)
{
    struct error error = {""};
    struct reader *reader = script_read(text, &error);
    ck_assert_msg(reader != NULL, "%s\nin: %s", error.text, text);
    struct position position = *reader_position(reader);
    reader_free(reader);
    return position;
}

void script_refuse(const char *text, const char *cause)
{
    struct error error = {""};
    ck_assert_msg(script_read(text, &error) == NULL, "accepted: %s", text);
    int lines = 2;
    for (const char *end = text; (end = strchr(end, ';')) != NULL; end++)
        lines++;
    char place[32];
    snprintf(place, sizeof place, "script:%d: ", lines);
    assert_contains(error.text, place);
    assert_contains(error.text, cause);
}

void assert_scores(struct position position, int32_t first, int32_t second)
{
    ck_assert_int_eq(position.scores[0], first);
    ck_assert_int_eq(position.scores[1], second);
}
