#include "record/token.h"

#include "base/memory.h"
#include "base/user_text.h"

#include <ctype.h>
#include <string.h>

enum { MOST_DIGITS = 9, BONE_PICTURES = 49, LYING_PICTURES = 0x1f031, STANDING_PICTURES = 0x1f063 };

uint32_t token_character(const char **text)
{
    if ((unsigned char)**text >= ' ' && (unsigned char)**text < 0x80)
        return (unsigned char)*(*text)++;
    uint32_t character = text_next(text);
    if (text_is_space(character) || text_is_direction_mark(character))
        return ' ';
    return (character >= 0x2010 && character <= 0x2015) || character == 0x2212 ? '-' : character;
}

static bool token_is_among(uint32_t character, const uint32_t *list)
{
    while (*list != 0 && *list != character)
        list++;
    return *list != 0;
}

static bool token_is_letter(uint32_t character)
{
    return (character | 0x20) - 'a' < 26;
}

static bool token_is_apostrophe(uint32_t character)
{
    return character == '\'' || character == U'’';
}

// The "'s" of "Otter's train" is skipped too.
static void token_skip_blanks(const char **text)
{
    for (const char *next = *text; !isalnum((unsigned char)*next); *text = next) {
        uint32_t character = token_character(&next);
        if (token_is_apostrophe(character) && (next[0] | 0x20) == 's' && !token_is_letter((unsigned char)next[1]))
            next++;
        else if (!token_is_among(character, U" ,;![](){}<>\"'`‘’“”"))
            return;
    }
}

void token_skip_closers(const char **text)
{
    for (const char *next = *text; *next != '\0' && !isalnum((unsigned char)*next);) {
        uint32_t character = token_character(&next);
        if (token_is_among(character, U"])}>\"'`’”;."))
            *text = next;
        else if (character != ' ')
            return;
    }
}

static void token_spell_out(struct token *token)
{
    static const char *const numbers[] = {" zero blank blanks nought ",
                                          " one ones ace aces ",
                                          " two twos deuce deuces ",
                                          " three threes trey ",
                                          " four fours ",
                                          " five fives ",
                                          " six sixes ",
                                          " seven sevens ",
                                          " eight eights ",
                                          " nine nines ",
                                          " ten tens ",
                                          " eleven elevens ",
                                          " twelve twelves ",
                                          " thirteen ",
                                          " fourteen ",
                                          " fifteen ",
                                          " sixteen ",
                                          " seventeen ",
                                          " eighteen "};
    for (uint32_t number = 0; number < COUNT_OF(numbers) && token->kind == TOKEN_WORD; number++)
        if (token_is(token, numbers[number])) {
            token->kind = TOKEN_NUMBER;
            token->value = number;
        }
}

static void token_read_word(const char **text, struct token *token)
{
    size_t length = 0;
    for (; token_is_letter((unsigned char)**text); ++*text)
        if (length + 1 < sizeof token->word)
            token->word[length++] = (char)(**text | 0x20);
    token->kind = TOKEN_WORD;
    if (length > 2 && strchr("abdefnostz", token->word[0]) != NULL)
        token_spell_out(token);
}

static void token_read_mark(const char **text, struct token *token)
{
    uint32_t character = token->value = token_character(text);
    uint32_t picture = character - (character >= STANDING_PICTURES ? STANDING_PICTURES : LYING_PICTURES);
    if (token_is_among(character, U"-|:/\\*.=_+~@×¦│·•→"))
        token->kind = TOKEN_JOINT;
    else if (picture < BONE_PICTURES)
        *token = (struct token){TOKEN_BONE, picture, .start = token->start};
    else
        token->kind = character == '?' ? TOKEN_HIDDEN : TOKEN_OTHER;
}

struct token token_next(const char **text)
{
    token_skip_blanks(text);
    struct token token = {.start = *text};
    if (isdigit((unsigned char)**text)) {
        for (; isdigit((unsigned char)**text) && token.digits < MOST_DIGITS; ++*text, token.digits++)
            token.value = token.value * 10 + (uint32_t)(**text - '0');
        token.kind = isdigit((unsigned char)**text) ? TOKEN_OTHER : TOKEN_NUMBER;
    } else if (token_is_letter((unsigned char)**text)) {
        token_read_word(text, &token);
    } else if (**text != '\0' && **text != '#') {
        token_read_mark(text, &token);
    }
    return token;
}

bool token_is(const struct token *token, const char *words)
{
    size_t length = strlen(token->word);
    for (; token->kind == TOKEN_WORD && (words = strstr(words + 1, token->word)) != NULL;)
        if (words[-1] == ' ' && words[length] == ' ')
            return true;
    return false;
}
