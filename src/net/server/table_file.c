#include "net/server/table_file.h"

#include "base/lines.h"
#include "record/censor.h"
#include "record/reader.h"
#include "record/writer.h"

#include <string.h>

enum { MOST_EARLIER_BYTES = 128 << 10 };

static void table_file_write_person(const struct person *person, const char *name_key, const char *guest_key,
                                    struct buffer *out)
{
    message_add_text(out, name_key, person->name);
    message_add_text(out, guest_key, person->guest.text);
}

void table_file_write_state(const struct table_file *file, struct buffer *out)
{
    buffer_add(out, "state");
    terms_write(&file->terms, out);
    table_file_write_person(&file->opener, "opener", "opener-guest", out);
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        table_file_write_person(&file->people[seat], message_seat_key("seat", seat).text,
                                message_seat_key("guest", seat).text, out);
    message_add_number(out, "stand-ins", file->stand_ins);
    message_add_number(out, "match", file->match);
    message_add_number(out, "ended", file->ended);
    message_add_number(out, "credited", file->credited);
    buffer_add(out, "\n");
}

void table_file_write_record(const struct table_file *file, size_t from, struct buffer *out)
{
    const struct buffer *text = &file->table.text;
    if (from == 0)
        message_write_lines(out, "earlier", buffer_text(&file->earlier), file->earlier.length);
    message_write_lines(out, "record", buffer_text(text) + from, text->length - from);
}

static bool table_file_parse_person(struct person *person, const struct message *message, const char *name_key,
                                    const char *guest_key, struct error *error)
{
    const char *name = message_text(message, name_key), *guest = message_text(message, guest_key);
    *person = (struct person){0};
    if (name[0] == '\0')
        return true;
    if (!text_check_name(name, error) || (guest[0] != '\0' && !id_parse(guest, &person->guest, error)))
        return false;
    strlcpy(person->name, name, sizeof person->name);
    return true;
}

static bool table_file_parse_state(struct table_file *file, const struct message *message, struct error *error)
{
    int64_t stand_ins = 0, match = 0;
    if (!terms_parse(&file->terms, message, error) || !terms_check(&file->terms, error) ||
        !table_file_parse_person(&file->opener, message, "opener", "opener-guest", error) ||
        !message_number(message, "stand-ins", UINT8_MAX, &stand_ins, error) ||
        !message_number(message, "match", INT32_MAX - 1, &match, error) ||
        !message_number(message, "ended", INT64_MAX, &file->ended, error))
        return false;
    file->stand_ins = (uint8_t)stand_ins;
    file->match = (int32_t)match;
    file->credited = message_flag(message, "credited");
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        if (!table_file_parse_person(&file->people[seat], message, message_seat_key("seat", seat).text,
                                     message_seat_key("guest", seat).text, error))
            return false;
    return true;
}

static bool table_file_parse_line(struct table_file *file, struct reader *reader, struct buffer *line, bool first,
                                  struct error *error)
{
    struct message message;
    if (!message_parse(&message, line->bytes, line->length, error))
        return false;
    if (first != message_is(&message, "bones-table"))
        return FAIL(error, "a table's file has the line \"bones-table\" first, and only there");
    if (first)
        return strcmp(message_text(&message, "version"), "1") == 0 ||
               FAIL(error, "format %.9s needs a newer bones", message_text(&message, "version"));
    if (message_is(&message, "state"))
        return table_file_parse_state(file, &message, error);
    if (message_is(&message, "record"))
        return reader_line(reader, message_text(&message, "text"), error);
    if (message_is(&message, "earlier")) {
        buffer_printf(&file->earlier, "%s\n", message_text(&message, "text"));
        return true;
    }
    return message_is(&message, "commit") || FAIL(error, "no line begins with \"%.40s\"", message.verb);
}

// How many bytes the whole batches take.
static size_t table_file_committed(const char *bytes, size_t length)
{
    static const char mark[] = "\n" TABLE_FILE_COMMIT;
    for (; length >= strlen(mark); length--)
        if (memcmp(bytes + length - strlen(mark), mark, strlen(mark)) == 0)
            return length;
    return 0;
}

static bool table_file_parse_lines(struct table_file *file, struct reader *reader, const char *bytes, size_t length,
                                   struct error *error)
{
    struct buffer copy = {0};
    bool good = true;
    for (struct lines line = lines_of(bytes, length); good && lines_next(&line);) {
        lines_copy(&line, &copy);
        good = table_file_parse_line(file, reader, &copy, line.number == 1, error);
        if (!good)
            error_prefix(error, "line %zu: ", line.number);
    }
    buffer_free(&copy);
    return good;
}

static bool table_file_check_seats(const struct table_file *file, const struct header *header, struct error *error)
{
    uint8_t players = terms_rules(&file->terms).players;
    if (file->match > 0 && header->rules.players != players)
        return FAIL(error, "the record is for another number of players");
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++) {
        bool person = person_exists(&file->people[seat]),
             computer = !player_is_human(&file->terms.setup.seats[seat].player);
        bool started = file->match > 0 && seat < players;
        if ((person && (computer || seat >= players)) || (started && !person && !computer) ||
            (started && person != header_is_human(header, seat)))
            return FAIL(error, "it does not say clearly who has seat %d", seat + 1);
    }
    return true;
}

static bool table_file_restore(struct table_file *file, const struct reader *reader, struct error *error)
{
    const struct record *record = &reader->record;
    if (!person_exists(&file->opener))
        return FAIL(error, "it holds no table");
    if (file->match > 0 && (reader->stage != STAGE_PLAY || record->is_view))
        return FAIL(error, "its record has no whole deal");
    if (!table_file_check_seats(file, &record->header, error))
        return false;
    if (file->match > 0)
        table_restore(&file->table, record, record->round_count, record_last_round(record)->turn_count);
    return true;
}

bool table_file_parse(struct table_file *file, const char *bytes, size_t length, struct error *error)
{
    struct reader *reader = reader_new_versioned();
    bool good = table_file_parse_lines(file, reader, bytes, table_file_committed(bytes, length), error) &&
                table_file_restore(file, reader, error);
    reader_free(reader);
    return good;
}

void table_file_put_by(struct table_file *file)
{
    struct buffer *earlier = &file->earlier;
    censor_publish(file->table.text.bytes, file->table.text.length, earlier);
    for (const char *next; earlier->length > MOST_EARLIER_BYTES;) {
        next = strstr(earlier->bytes, "\n" RECORD_PREAMBLE);
        buffer_consume(earlier, next != NULL ? (size_t)(next + 1 - earlier->bytes) : earlier->length);
    }
}

void table_file_free(struct table_file *file)
{
    table_free(&file->table);
    buffer_free(&file->earlier);
}
