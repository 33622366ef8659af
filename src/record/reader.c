// Sorts lines by their first word, and sees that each comes in its place.
#include "base/memory.h"
#include "record/statements.h"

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

void reader_free(struct reader *reader)
{
    if (reader == NULL)
        return;
    record_free(&reader->record);
    buffer_free(&reader->early_legal);
    free(reader);
}

static bool read_version(struct reader *reader, const char *text, struct error *error)
{
    int32_t version = 0;
    if (!notation_number(&text, "the format version", 1, INT32_MAX, &version, error))
        return false;
    if (version != FORMAT_VERSION)
        return FAIL(error, "this record is in format %d, which needs a newer bones", version);
    reader->stage = STAGE_VERSIONED;
    reader->program_wrote = false;
    return notation_expect_end(text, error);
}

static bool read_game(struct reader *reader, const char *text, struct error *error)
{
    record_free(&reader->record);
    reader->now.known = (struct referee){0};
    reader->now.history.count = 0;
    reader->choice = (struct rule_choice){0};
    reader->clash_line = reader->start_line = 0;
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
    uint8_t seat = 0, bone = 0, first = 0;
    if (!notation_seat(&text, read_rules(reader)->players, &seat, NULL))
        return;
    struct hand_order *order = &reader->record.orders[seat];
    order->count = 0;
    while (order->count < MAX_BONES && notation_bone(&text, MAX_NUMBER, &bone, &first, NULL) && bone != BONE_UNKNOWN)
        order->bones[order->count++] = bone;
}

static void reader_keep_remark(struct reader *reader, const char *line)
{
    if (reader->keep_all && reader->stage >= STAGE_HEADER)
        record_add_remark(&reader->record, line);
}

static bool read_note(struct reader *reader, const char *line, const char *text)
{
    struct word kind = notation_word(&text);
    if (strcmp(kind.text, NOTE_WRITER) == 0 && strcmp(notation_word(&text).text, "bones") == 0) {
        reader->program_wrote = true;
    } else if (strcmp(kind.text, NOTE_SALT) == 0 && reader->stage == STAGE_DEAL && !reader->record.is_view) {
        strlcpy(reader->dealing.sealed.salt, notation_exact_word(&text).text, SALT_SIZE);
        return true; // the writer puts it back with the deal
    } else if (strcmp(kind.text, NOTE_ORDER) == 0 && reader->stage == STAGE_PLAY) {
        read_order_note(reader, text);
    }
    reader->record.assisted |= strcmp(kind.text, NOTE_UNDO) == 0 || strcmp(kind.text, NOTE_REPLAYED) == 0;
    reader->record.said_seeded |= strcmp(kind.text, NOTE_SEEDED) == 0;
    reader_keep_remark(reader, line);
    return true;
}

static const struct statement {
    const char *word;
    statement_reader *read;
    enum reader_stage first, last;
} statements[] = {
    {"legal", read_legal, STAGE_LEAD, STAGE_PLAY},       {"score", read_score, STAGE_LEAD, STAGE_PLAY},
    {"hand", read_hand, STAGE_DEAL, STAGE_DEAL},         {"left", read_left, STAGE_LEAD, STAGE_PLAY},
    {"round", read_round, STAGE_HEADER, STAGE_PLAY},     {"seal", read_seal, STAGE_DEAL, STAGE_DEAL},
    {"boneyard", read_boneyard, STAGE_DEAL, STAGE_DEAL}, {"lead", read_lead, STAGE_LEAD, STAGE_PLAY},
    {"end", read_end, STAGE_LEAD, STAGE_PLAY},           {"salt", read_salt, STAGE_LEAD, STAGE_PLAY},
    {"dealt", read_dealt, STAGE_LEAD, STAGE_PLAY},       {"winner", read_winner, STAGE_LEAD, STAGE_PLAY},
    {"rule", read_rule, STAGE_HEADER, STAGE_HEADER},     {"players", read_players, STAGE_HEADER, STAGE_HEADER},
    {"seat", read_seat, STAGE_HEADER, STAGE_HEADER},     {"player", read_player, STAGE_HEADER, STAGE_HEADER},
    {"seed", read_seed, STAGE_HEADER, STAGE_HEADER},     {"start", read_start, STAGE_HEADER, STAGE_HEADER},
    {"you", read_you, STAGE_HEADER, STAGE_HEADER},       {"random", read_random, STAGE_HEADER, STAGE_HEADER},
    {"game", read_game, STAGE_VERSIONED, STAGE_PLAY},    {"bones", read_version, STAGE_NOTHING, STAGE_PLAY},
};

static bool reader_refuse_early(const struct reader *reader, const char *what, struct error *error)
{
    if (reader->stage == STAGE_NOTHING)
        return FAIL(error, "a record begins with the line \"bones 1\"");
    if (reader->stage == STAGE_VERSIONED)
        return FAIL(error, "%s must come after a \"game\" line", what);
    if (reader->stage == STAGE_HEADER)
        return FAIL(error, "%s must come after a \"round\" line", what);
    for (uint8_t seat = 0; seat < read_rules(reader)->players; seat++)
        if ((reader->parts_given >> seat & 1) == 0)
            return FAIL(error, "the deal has no \"hand %d\" line", seat + 1);
    return FAIL(error, "the deal has no \"boneyard\" line");
}

static bool reader_run(struct reader *reader, const struct statement *statement, const char *text, struct error *error)
{
    if (reader->stage < statement->first || (reader->stage == STAGE_DEAL && statement->read == read_round)) {
        char quoted[16];
        snprintf(quoted, sizeof quoted, "\"%s\"", statement->word);
        return reader_refuse_early(reader, quoted, error);
    }
    if (reader->stage > statement->last)
        return FAIL(error, "\"%s\" belongs %s", statement->word,
                    statement->last == STAGE_HEADER ? "before the first round" : "in the deal, which is complete");
    return statement->read(reader, text, error);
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
    if (isdigit((unsigned char)word.text[0]))
        return reader->stage >= STAGE_LEAD ? read_move(reader, line, error)
                                           : reader_refuse_early(reader, "a move", error);
    if (strcmp(word.text, "note") == 0)
        return read_note(reader, line, text);
    for (size_t i = 0; i < COUNT_OF(statements); i++)
        if (strcmp(word.text, statements[i].word) == 0)
            return reader_run(reader, &statements[i], text, error);

    if (reader->stage == STAGE_NOTHING)
        return reader_refuse_early(reader, word.text, error);
    struct move move;
    if (notation_move(&line, read_rules(reader), &move, NULL))
        return FAIL(error, "a move begins with its seat, as in \"1 %s\"", move_name(read_rules(reader), move).text);
    struct nearest nearest = {.typed = word.text};
    for (size_t i = 0; i < COUNT_OF(statements); i++)
        text_offer(&nearest, statements[i].word);
    error_set(error, "no line of a record begins with \"%.40s\"", word.text);
    return text_suggest(&nearest, error);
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
