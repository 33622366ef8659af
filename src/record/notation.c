#include "record/notation.h"

#include "base/memory.h"
#include "base/translate.h"
#include "base/user_text.h"

#include <ctype.h>
#include <string.h>

static const char *const verbs[] = {
    [MOVE_PLAY] = "play", [MOVE_DRAW] = "draw", [MOVE_PASS] = "pass", [MOVE_STOP] = "stop"};

// The next character, with every kind of space and dash made the plain one.
static uint32_t notation_next(const char **text)
{
    uint32_t character = text_next(text);
    if (text_is_space(character))
        return ' ';
    return (character >= 0x2010 && character <= 0x2015) || character == 0x2212 ? '-' : character;
}

// Steps past the next character if it is one of `wanted`.
static bool notation_take(const char **text, const char *wanted)
{
    const char *after = *text;
    uint32_t character = notation_next(&after);
    if (character == 0 || character >= 0x80 || strchr(wanted, (int)character) == NULL)
        return false;
    *text = after;
    return true;
}

static void notation_skip(const char **text, const char *skipped)
{
    while (notation_take(text, skipped))
        continue;
}

bool notation_at_end(const char *text)
{
    notation_skip(&text, " ,");
    return *text == '\0';
}

struct word notation_exact_word(const char **text)
{
    struct word word;
    size_t length = 0;
    notation_skip(text, " ,");
    for (uint32_t character; (character = notation_next(text)) != 0 && character != ' ' && character != ',';)
        if (length + 4 < sizeof word.text)
            length += text_encode(character == TEXT_BROKEN ? 0xfffd : character, word.text + length);
    word.text[length] = '\0';
    return word;
}

struct word notation_word(const char **text)
{
    struct word word = notation_exact_word(text);
    for (char *letter = word.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return word;
}

void notation_rest(const char **text, bool squeeze, struct buffer *rest)
{
    notation_skip(text, " ");
    for (size_t spaces = 0; **text != '\0';) {
        const char *start = *text;
        if (text_is_space(text_next(text))) {
            spaces = squeeze ? 1 : spaces + 1;
            continue;
        }
        for (; spaces > 0; spaces--)
            buffer_add(rest, " ");
        buffer_add_bytes(rest, start, (size_t)(*text - start));
    }
}

bool notation_number(const char **text, const char *what, int32_t least, int32_t most, int32_t *number,
                     struct error *error)
{
    struct word word = notation_word(text);
    if (word.text[0] == '\0')
        return FAIL(error, "%s is missing", _(what));
    int64_t read = 0;
    if (!text_to_number(word.text, what, least, most, &read, error))
        return false;
    *number = (int32_t)read;
    return true;
}

bool notation_seat(const char **text, uint8_t players, uint8_t *seat, struct error *error)
{
    int32_t number = 0;
    if (!notation_number(text, N_("the seat"), 1, players, &number, error))
        return false;
    *seat = (uint8_t)(number - 1);
    return true;
}

static bool notation_half(const char **text, unsigned *half)
{
    notation_skip(text, " ");
    const char *start = *text;
    for (*half = 0; isdigit((unsigned char)**text) && *text - start < 4; ++*text)
        *half = *half * 10 + (unsigned)(**text - '0');
    return *text > start;
}

static bool notation_halves(const char **text, unsigned *one, unsigned *other)
{
    bool bracketed = notation_take(text, "[");
    if (!notation_half(text, one))
        return false;
    notation_skip(text, " ");
    if (!notation_take(text, "-|:/") || !notation_half(text, other))
        return false;
    if (!bracketed)
        return **text == '\0' || notation_take(text, " ,");
    notation_skip(text, " ");
    return notation_take(text, "]");
}

bool notation_bone(const char **text, uint8_t set, uint8_t *bone, uint8_t *first, struct error *error)
{
    notation_skip(text, " ,");
    const char *start = *text;
    unsigned one = 0, other = 0;
    *bone = *first = BONE_UNKNOWN;
    if (*start == '\0')
        return FAIL(error, "a bone is missing; write it like 6-3");
    if (notation_take(text, "?"))
        return true;
    if (!notation_halves(text, &one, &other))
        return FAIL(error, "\"%.40s\" is not a bone; write it like 6-3", notation_exact_word(&start).text);
    if (one > set || other > set)
        return FAIL(error, "%u-%u is not in the double-%u set", one, other, set);
    *bone = bone_of((uint8_t)one, (uint8_t)other);
    *first = (uint8_t)one;
    return true;
}

bool notation_order(const char *text, struct hand_order *order, struct error *error)
{
    uint8_t bone = 0, first = 0;
    for (order->count = 0; order->count < MAX_BONES && !notation_at_end(text);) {
        if (!notation_bone(&text, MAX_NUMBER, &bone, &first, error))
            return false;
        if (bone != BONE_UNKNOWN)
            order->bones[order->count++] = bone;
    }
    return true;
}

// -1 if the word is no verb.
static int notation_verb(const char *word)
{
    for (size_t kind = 0; kind < COUNT_OF(verbs); kind++)
        if (strcmp(word, verbs[kind]) == 0)
            return (int)kind;
    return -1;
}

bool notation_is_verb(const char *word)
{
    return notation_verb(word) >= 0;
}

static bool notation_play(const char **text, const struct rules *rules, struct move *move, struct error *error)
{
    *move = (struct move){.kind = MOVE_PLAY, .end = NO_END};
    if (!notation_bone(text, rules->set, &move->bone, &move->near, error))
        return false;
    if (move->bone == BONE_UNKNOWN)
        return FAIL(error, "a bone that is played is no longer hidden; write it like 6-3");
    const char *after = *text;
    struct word end = notation_word(&after);
    if (end.text[0] == '\0' || notation_is_verb(end.text)) // in a list, the next move follows
        return true;
    *text = after;
    move->end = end_find(rules, end.text);
    if (move->end == NO_END && rules_have_trains(rules))
        return FAIL(error, "this game has no train \"%.40s\"", end.text);
    return move->end != NO_END || FAIL(error, "this game has no end \"%.40s\"", end.text);
}

bool notation_move(const char **text, const struct rules *rules, struct move *move, struct error *error)
{
    struct word verb = notation_word(text);
    int kind = notation_verb(verb.text);
    if (kind < 0)
        return FAIL(error, "\"%.40s\" is not a move; the moves are play, draw, pass and stop", verb.text);
    *move = (struct move){.kind = (enum move_kind)kind};
    return kind != MOVE_PLAY || notation_play(text, rules, move, error);
}

bool notation_typed_move(const char *line, const struct rules *rules, struct move *move, struct error *error)
{
    notation_skip(&line, " ");
    bool bare_bone = isdigit((unsigned char)*line) || *line == '[';
    return (bare_bone ? notation_play(&line, rules, move, error) : notation_move(&line, rules, move, error)) &&
           notation_expect_end(line, error);
}

bool notation_expect_end(const char *text, struct error *error)
{
    return notation_at_end(text) ||
           FAIL(error, "\"%.40s\" does not belong at the end of this line", notation_exact_word(&text).text);
}
