// Sorts lines by their first word, and sees that each comes in its place.
#include "base/lines.h"
#include "base/memory.h"
#include "base/translate.h"
#include "record/notation.h"
#include "record/statement_readers.h"
#include "text/typed_rules.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1 };

struct reader *reader_new(bool keep_all)
{
    struct reader *reader = memory_allocate(1, sizeof *reader);
    reader->keep_all = keep_all;
    reader->record.you = NO_SEAT;
    return reader;
}

struct reader *reader_new_versioned(void)
{
    struct reader *reader = reader_new(true);
    reader->stage = STAGE_VERSIONED;
    return reader;
}

void reader_free(struct reader *reader)
{
    if (reader == NULL)
        return;
    record_free(&reader->record);
    buffer_free(&reader->early_legal);
    free(reader);
}

bool read_version(struct reader *reader, const char *text, struct error *error)
{
    int32_t version = 0;
    if (!notation_number(&text, N_("the format version"), 1, INT32_MAX, &version, error))
        return false;
    if (version != FORMAT_VERSION)
        return FAIL(error, "this record is in format %d, which needs a newer bones", version);
    reader->stage = STAGE_VERSIONED;
    reader->versioned = true;
    reader->program_wrote = false;
    return notation_expect_end(text, error);
}

bool read_game(struct reader *reader, const char *text, struct error *error)
{
    record_free(&reader->record);
    reader->now.known = (struct referee){0};
    reader->now.history.count = 0;
    reader->choice = (struct rule_choice){0};
    reader->clash_line = reader->start_line = 0;
    reader->next_mover = MOVER_SEAT;
    reader->warning.text[0] = '\0';
    reader->stage = STAGE_HEADER;
    struct buffer name = {0};
    notation_rest(&text, true, &name);
    const char *words = buffer_text(&name);
    bool found = game_find(strchr(words, ' ') ? words : notation_word(&words).text, &reader->choice.game, error);
    buffer_free(&name);
    return found;
}

// Notes are free text, so one that only looks like an order is no error.
static void read_order_note(struct reader *reader, const char *text)
{
    uint8_t seat = 0;
    if (notation_seat(&text, read_rules(reader)->players, &seat, NULL))
        notation_order(text, &reader->record.orders[seat], NULL);
}

static bool read_mover_note(struct reader *reader, const char *text)
{
    struct word name = notation_word(&text);
    for (int mover = MOVER_STAND_IN; mover < MOVER_COUNT; mover++)
        if (strcmp(name.text, mover_names[mover]) == 0 && notation_at_end(text)) {
            reader->next_mover = (enum mover)mover;
            return true;
        }
    return false;
}

static void reader_keep_remark(struct reader *reader, const char *line)
{
    if (reader->keep_all && reader->stage >= STAGE_HEADER)
        record_add_remark(&reader->record, line);
}

bool read_note(struct reader *reader, const char *line, struct error *error)
{
    (void)error;
    const char *text = line;
    notation_word(&text);
    struct word kind = notation_word(&text);
    if (strcmp(kind.text, NOTE_WRITER) == 0 && strcmp(notation_word(&text).text, "bones") == 0) {
        reader->program_wrote = true;
    } else if (strcmp(kind.text, NOTE_SALT) == 0 && reader->stage == STAGE_DEAL && !reader->record.is_view) {
        strlcpy(reader->dealing.sealed.salt, notation_exact_word(&text).text, SALT_SIZE);
        return true; // the writer puts it back with the deal
    } else if (strcmp(kind.text, NOTE_MOVER) == 0 && read_mover_note(reader, text)) {
        return true; // and this with the move
    } else if (strcmp(kind.text, NOTE_ORDER) == 0 && reader->stage == STAGE_PLAY) {
        read_order_note(reader, text);
    }
    reader->record.assisted |= strcmp(kind.text, NOTE_UNDO) == 0 || strcmp(kind.text, NOTE_REPLAYED) == 0;
    reader->record.said_seeded |= strcmp(kind.text, NOTE_SEEDED) == 0;
    reader_keep_remark(reader, line);
    return true;
}

static bool reader_refuse_early(const struct reader *reader, enum statement_kind kind, struct error *error)
{
    const char *before = reader->stage == STAGE_VERSIONED ? "game" : "round";
    if (reader->stage == STAGE_NOTHING)
        return FAIL(error, "a record begins with the line \"bones 1\"");
    if (reader->stage <= STAGE_HEADER && kind == STATEMENT_MOVE)
        return FAIL(error, "a move must come after a \"%s\" line", before);
    if (reader->stage <= STAGE_HEADER)
        return FAIL(error, "\"%s\" must come after a \"%s\" line", statements[kind].word, before);
    for (uint8_t seat = 0; seat < read_rules(reader)->players; seat++)
        if ((reader->parts_given >> seat & 1) == 0)
            return FAIL(error, "the deal has no \"hand %d\" line", seat + 1);
    return FAIL(error, "the deal has no \"boneyard\" line");
}

static bool reader_refuse_unknown(const struct reader *reader, const char *line, const char *word, struct error *error)
{
    struct move move;
    if (reader->stage == STAGE_NOTHING)
        return reader_refuse_early(reader, STATEMENT_UNKNOWN, error);
    if (notation_move(&line, read_rules(reader), &move, NULL))
        return FAIL(error, "a move begins with its seat, as in \"1 %s\"", move_name(read_rules(reader), move).text);
    struct nearest nearest = {.typed = word};
    for (enum statement_kind kind = STATEMENT_MOVE + 1; kind < STATEMENT_UNKNOWN; kind++)
        text_offer(&nearest, statements[kind].word);
    error_set(error, "no line of a record begins with \"%.40s\"", word);
    return text_suggest(&nearest, error);
}

bool reader_line(struct reader *reader, const char *line, struct error *error)
{
    reader->line++;
    const char *text = line;
    struct word word = notation_word(&text);
    if (word.text[0] == '\0')
        return true;
    if (word.text[0] == '#') {
        reader_keep_remark(reader, line);
        return true;
    }
    enum statement_kind kind = statement_find(word.text, strlen(word.text));
    const struct statement *statement = &statements[kind];
    if (kind == STATEMENT_UNKNOWN)
        return reader_refuse_unknown(reader, line, word.text, error);
    if (reader->stage < statement->first || (reader->stage == STAGE_DEAL && kind == STATEMENT_ROUND))
        return reader_refuse_early(reader, kind, error);
    if (reader->stage > statement->last && statement->last == STAGE_HEADER)
        return FAIL(error, "\"%s\" belongs before the first round", statement->word);
    if (reader->stage > statement->last)
        return FAIL(error, "\"%s\" belongs in the deal, which is complete", statement->word);
    return statement->read(reader, kind == STATEMENT_MOVE || kind == STATEMENT_NOTE ? line : text, error);
}

bool reader_lines(struct reader *reader, const char *text, size_t length, struct error *error)
{
    struct buffer copy = {0};
    bool good = true;
    for (struct lines line = lines_of(text, length); good && lines_next(&line);)
        good = reader_line(reader, lines_copy(&line, &copy), error);
    buffer_free(&copy);
    return good;
}

bool reader_is_boundary(const struct reader *reader, const char *line)
{
    if (reader->stage < STAGE_HEADER || isdigit((unsigned char)line[0]))
        return false;
    struct word word = notation_word(&line);
    return strcmp(word.text, "game") == 0 || strcmp(word.text, "bones") == 0;
}

// Nobody was named and nobody moved, so the lot falls to the first seat that the claims allow.
static bool reader_finish_lead(struct reader *reader, struct error *error)
{
    size_t line = reader->line;
    for (uint8_t seat = 0; seat < read_rules(reader)->players; seat++)
        if (read_set_leader(reader, seat, error)) {
            reader->line = line;
            return true;
        }
    return false;
}

bool reader_finish(struct reader *reader, struct error *error)
{
    if (reader->stage == STAGE_HEADER)
        return read_close_header(reader, error);
    if (reader->stage != STAGE_LEAD)
        return true;
    if (!reader->program_wrote && !reader->record.is_view)
        return reader_finish_lead(reader, error);
    // Without its lead, this is still half a deal.
    reader->now.known.position = reader->record.rounds[--reader->record.round_count].before;
    reader->stage = STAGE_DEAL;
    return true;
}
