#include "net/server/table_file.h"

#include "record/reader.h"
#include "record/writer.h"

#include <string.h>

enum { MOST_EARLIER_BYTES = 128 << 10 };

static void ledger_write_person(const struct person *person, const char *name_key, const char *guest_key,
                                struct buffer *out)
{
    message_add_text(out, name_key, person->name);
    message_add_text(out, guest_key, person->guest.text);
}

void ledger_write_state(const struct ledger *ledger, struct buffer *out)
{
    buffer_add(out, "state");
    terms_write(&ledger->terms, out);
    ledger_write_person(&ledger->opener, "opener", "opener-guest", out);
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        ledger_write_person(&ledger->people[seat], message_seat_key("seat", seat).text,
                            message_seat_key("guest", seat).text, out);
    message_add_number(out, "stand-ins", ledger->stand_ins);
    message_add_number(out, "match", ledger->match);
    message_add_number(out, "ended", ledger->ended);
    message_add_number(out, "credited", ledger->credited);
    buffer_add(out, "\n");
}

void ledger_write_record(const struct ledger *ledger, size_t from, struct buffer *out)
{
    const struct buffer *text = &ledger->table.text;
    if (from == 0)
        message_write_lines(out, "earlier", buffer_text(&ledger->earlier), ledger->earlier.length);
    message_write_lines(out, "record", buffer_text(text) + from, text->length - from);
}

static bool ledger_parse_person(struct person *person, const struct message *message, const char *name_key,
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

static bool ledger_parse_state(struct ledger *ledger, const struct message *message, struct error *error)
{
    int64_t stand_ins = 0, match = 0;
    if (!terms_parse(&ledger->terms, message, error) || !terms_check(&ledger->terms, error) ||
        !ledger_parse_person(&ledger->opener, message, "opener", "opener-guest", error) ||
        !message_number(message, "stand-ins", UINT8_MAX, &stand_ins, error) ||
        !message_number(message, "match", INT32_MAX - 1, &match, error) ||
        !message_number(message, "ended", INT64_MAX, &ledger->ended, error))
        return false;
    ledger->stand_ins = (uint8_t)stand_ins;
    ledger->match = (int32_t)match;
    ledger->credited = message_flag(message, "credited");
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        if (!ledger_parse_person(&ledger->people[seat], message, message_seat_key("seat", seat).text,
                                 message_seat_key("guest", seat).text, error))
            return false;
    return true;
}

static bool ledger_parse_line(struct ledger *ledger, struct reader *reader, struct buffer *line, bool first,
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
        return ledger_parse_state(ledger, &message, error);
    if (message_is(&message, "record"))
        return reader_line(reader, message_text(&message, "text"), error);
    if (message_is(&message, "earlier")) {
        buffer_printf(&ledger->earlier, "%s\n", message_text(&message, "text"));
        return true;
    }
    return message_is(&message, "commit") || FAIL(error, "no line begins with \"%.40s\"", message.verb);
}

// How many bytes the whole batches take.
static size_t ledger_committed(const char *bytes, size_t length)
{
    static const char mark[] = "\n" LEDGER_COMMIT;
    for (; length >= strlen(mark); length--)
        if (memcmp(bytes + length - strlen(mark), mark, strlen(mark)) == 0)
            return length;
    return 0;
}

static bool ledger_parse_lines(struct ledger *ledger, struct reader *reader, const char *bytes, size_t length,
                               struct error *error)
{
    struct buffer line = {0};
    bool good = true;
    for (size_t at = 0, number = 1; good && at < length; number++) {
        size_t line_length = (size_t)((const char *)memchr(bytes + at, '\n', length - at) - (bytes + at));
        buffer_truncate(&line, 0);
        buffer_add_bytes(&line, bytes + at, line_length);
        at += line_length + 1;
        good = ledger_parse_line(ledger, reader, &line, number == 1, error);
        if (!good)
            error_prefix(error, "line %zu: ", number);
    }
    buffer_free(&line);
    return good;
}

static bool ledger_check_seats(const struct ledger *ledger, const struct header *header, struct error *error)
{
    uint8_t players = terms_rules(&ledger->terms).players;
    if (ledger->match > 0 && header->rules.players != players)
        return FAIL(error, "the record is for another number of players");
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++) {
        bool person = person_exists(&ledger->people[seat]), computer = !player_is_human(&ledger->terms.setup.seats[seat].player);
        bool started = ledger->match > 0 && seat < players;
        if ((person && (computer || seat >= players)) || (started && !person && !computer) ||
            (started && person != header_is_human(header, seat)))
            return FAIL(error, "it does not say clearly who has seat %d", seat + 1);
    }
    return true;
}

static bool ledger_restore(struct ledger *ledger, const struct reader *reader, struct error *error)
{
    const struct record *record = &reader->record;
    if (!person_exists(&ledger->opener))
        return FAIL(error, "it holds no table");
    if (ledger->match > 0 && (reader->stage != STAGE_PLAY || record->is_view))
        return FAIL(error, "its record has no whole deal");
    if (!ledger_check_seats(ledger, &record->header, error))
        return false;
    if (ledger->match > 0)
        table_restore(&ledger->table, record, record->round_count, record_last_round(record)->turn_count);
    return true;
}

bool ledger_parse(struct ledger *ledger, const char *bytes, size_t length, struct error *error)
{
    struct reader *reader = reader_new(true);
    bool good = reader_line(reader, "bones 1", error) &&
                ledger_parse_lines(ledger, reader, bytes, ledger_committed(bytes, length), error) &&
                ledger_restore(ledger, reader, error);
    reader_free(reader);
    return good;
}

static bool ledger_line_starts(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

void ledger_publish(const struct ledger *ledger, size_t length, struct buffer *out)
{
    const char *text = buffer_text(&ledger->table.text);
    size_t finished = out->length; // where the last finished round ends
    bool ended = false;
    buffer_add(out, RECORD_PREAMBLE);
    for (const char *line = text; line < text + length; line = strchr(line, '\n') + 1) {
        if (ledger_line_starts(line, "seed "))
            buffer_add(out, "note " NOTE_SEEDED "\n");
        else if (ledger_line_starts(line, "player ") && ledger_line_starts(line + strlen("player 1"), " exec:"))
            buffer_printf(out, "%.8s exec:bot\n", line);
        else if (!ledger_line_starts(line, "note ") || ledger_line_starts(line, "note date "))
            buffer_add_bytes(out, line, strcspn(line, "\n") + 1);
        ended = ledger_line_starts(line, "end ") || (ended && !ledger_line_starts(line, "round "));
        if (ended)
            finished = out->length;
    }
    buffer_truncate(out, finished);
}

void ledger_put_by(struct ledger *ledger)
{
    struct buffer *earlier = &ledger->earlier;
    ledger_publish(ledger, ledger->table.text.length, earlier);
    for (const char *next; earlier->length > MOST_EARLIER_BYTES;) {
        next = strstr(earlier->bytes, "\n" RECORD_PREAMBLE);
        buffer_consume(earlier, next != NULL ? (size_t)(next + 1 - earlier->bytes) : earlier->length);
    }
}

void ledger_free(struct ledger *ledger)
{
    table_free(&ledger->table);
    buffer_free(&ledger->earlier);
}
