// The lines between "game" and the first "round".
#include "base/translate.h"
#include "record/notation.h"
#include "record/statement_readers.h"
#include "record/token.h"
#include "text/typed_rules.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_START = 100000000 };

// Rules may come in any order, so a clash counts only if it lasts. It is then blamed on the line where it began.
static void read_watch_for_clash(struct reader *reader)
{
    struct rules rules;
    if (rules_resolve(&reader->choice, &rules, NULL))
        reader->clash_line = 0;
    else if (reader->clash_line == 0)
        reader->clash_line = reader->line;
}

static bool read_needs_players(const struct reader *reader, struct error *error)
{
    return reader->choice.players != 0 || FAIL(error, "a \"players\" line must follow the \"game\" line");
}

bool read_players(struct reader *reader, const char *text, struct error *error)
{
    int32_t players = 0;
    if (reader->choice.players != 0)
        return FAIL(error, "\"players\" is given twice");
    if (!notation_number(&text, N_("the number of players"), 2, MAX_SEATS, &players, error))
        return false;
    reader->choice.players = (uint8_t)players;
    read_watch_for_clash(reader);
    const char *after = text;
    struct token word = token_next(&after);
    return notation_expect_end(token_is(&word, " players ") ? after : text, error);
}

bool read_rule(struct reader *reader, const char *text, struct error *error)
{
    struct word name = notation_word(&text), value = {""};
    char *joined = strpbrk(name.text, "=:"); // as in "hand=7"
    if (joined != NULL) {
        *joined = '\0';
        strlcpy(value.text, joined + 1, sizeof value.text);
    }
    notation_skip_colon(&text);
    if (value.text[0] == '\0' && !notation_at_end(text))
        value = notation_word(&text);
    if (value.text[0] == '\0')
        return FAIL(error, "a rule needs a name and a value, as in \"rule hand 7\"");
    struct rule_choice before = reader->choice;
    if (!rule_choice_set(&reader->choice, name.text, value.text, error))
        return false;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (before.given[rule] && before.values[rule] != reader->choice.values[rule])
            return FAIL(error, "the rule %s was already given, as %s", rule_infos[rule].name,
                        rule_value_name(rule, before.values[rule]).text);
    read_watch_for_clash(reader);
    return notation_expect_end(text, error);
}

static bool read_header_seat(const struct reader *reader, const char **text, uint8_t *seat, struct error *error)
{
    return read_needs_players(reader, error) && notation_seat(text, reader->choice.players, seat, error);
}

bool read_seat(struct reader *reader, const char *text, struct error *error)
{
    uint8_t seat = 0;
    if (!read_header_seat(reader, &text, &seat, error))
        return false;
    char *kept = reader->record.header.seats[seat].name;
    if (kept[0] != '\0')
        return FAIL(error, "seat %d is named twice", seat + 1);
    struct buffer name = {0};
    notation_rest(&text, true, &name);
    bool good = (read_is_trusted(reader) ? text_check_stored_name : text_check_name)(buffer_text(&name), error);
    if (good)
        strlcpy(kept, buffer_text(&name), NAME_SIZE);
    buffer_free(&name);
    return good;
}

// A later release may have players that this one lacks, which matters only if they are to play.
static bool read_check_player(const struct reader *reader, uint8_t seat, char *given, struct error *error)
{
    struct phrase typed = say("%s", given);
    bool is_command = strncasecmp(given, "exec:", 5) == 0; // which keeps its letter case, and any '#'
    for (size_t i = 0; given[i] != '\0' && (!is_command || i < 5); i++)
        given[i] = (char)tolower((unsigned char)given[i]);
    char *remark = is_command ? NULL : strstr(given, " #");
    for (; remark != NULL && remark > given && *remark == ' '; remark--)
        *remark = '\0';
    struct player player;
    if (player_parse(given, &player, error) || (read_is_trusted(reader) && strcmp(given, typed.text) == 0))
        return true;
    if (strchr(given, ':') == NULL)
        error_prefix(error, "\"player\" says what kind of player has a seat, and a name goes in \"seat %d %.40s\"; ",
                     seat + 1, typed.text);
    return false;
}

bool read_player(struct reader *reader, const char *text, struct error *error)
{
    uint8_t seat = 0;
    if (!read_header_seat(reader, &text, &seat, error))
        return false;
    struct player *player = &reader->record.header.seats[seat].player;
    if (player->given[0] != '\0')
        return FAIL(error, "seat %d is given two players", seat + 1);
    char given[PLAYER_TEXT_SIZE];
    struct buffer rest = {0};
    notation_rest(&text, false, &rest);
    size_t length = strlcpy(given, buffer_text(&rest), sizeof given);
    buffer_free(&rest);
    if (length == 0 || length >= sizeof given)
        return FAIL(error, "a player takes 1 to %d bytes, as in \"player 2 steady\"", PLAYER_TEXT_SIZE - 1);
    text_clean(given);
    if (!read_check_player(reader, seat, given, error))
        return false;
    player_parse(given, player, NULL);
    reader->player_lines[seat] = reader->line;
    return true;
}

static bool read_refuse_seed_in_view(const struct reader *reader, struct error *error)
{
    return !(reader->record.is_view && reader->record.header.seeded) ||
           FAIL(error, "a view cannot hold a seed, since every hidden bone follows from it");
}

bool read_seed(struct reader *reader, const char *text, struct error *error)
{
    struct header *header = &reader->record.header;
    if (header->seeded)
        return FAIL(error, "\"seed\" is given twice");
    header->seeded = true;
    return text_to_seed(notation_word(&text).text, &header->seed, error) && read_refuse_seed_in_view(reader, error) &&
           notation_expect_end(text, error);
}

// The bot protocol's line, so that what a bot was sent can be checked as it is.
bool read_random(struct reader *reader, const char *text, struct error *error)
{
    (void)reader;
    uint64_t seed = 0;
    return text_to_seed(notation_word(&text).text, &seed, error) && notation_expect_end(text, error);
}

bool read_start(struct reader *reader, const char *text, struct error *error)
{
    if (!read_needs_players(reader, error))
        return false;
    if (reader->start_line != 0)
        return FAIL(error, "\"start\" is given twice");
    reader->start_line = reader->line;
    for (uint8_t seat = 0; seat < reader->choice.players; seat++)
        if (!notation_number(&text, N_("a seat's starting score"), reader->choice.game == GAME_MOON ? -MAX_START : 0,
                             MAX_START, &reader->record.header.start[seat], error))
            return false;
    return notation_expect_end(text, error);
}

bool read_you(struct reader *reader, const char *text, struct error *error)
{
    int32_t you = 0;
    if (reader->record.is_view)
        return FAIL(error, "\"you\" is given twice");
    if (!read_needs_players(reader, error) ||
        !notation_number(&text, N_("the seat"), 0, reader->choice.players, &you, error))
        return false;
    reader->record.is_view = true;
    reader->record.you = you == 0 ? NO_SEAT : (uint8_t)(you - 1);
    return read_refuse_seed_in_view(reader, error) && notation_expect_end(text, error);
}

bool read_close_header(struct reader *reader, struct error *error)
{
    struct header *header = &reader->record.header;
    if (!read_needs_players(reader, error))
        return false;
    if (!rules_resolve(&reader->choice, &header->rules, error)) {
        reader->line = reader->clash_line;
        return false;
    }
    if (!rules_check_start(&header->rules, header->start, error)) {
        reader->line = reader->start_line;
        return false;
    }
    position_start(&reader->now.known.position, &header->rules, header->start);
    history_begin(&reader->now.history, &reader->now.known.position);
    return true;
}
