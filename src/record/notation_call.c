// The moves that only a game of tricks has: a bid, a contract and a discard, as programs and people write them.
#include "base/memory.h"
#include "record/notation.h"
#include "record/token.h"
#include "rules/tricks.h"

#include <string.h>

enum { MOST_MARKS = 99 };

static const char bid_words[] = " bid bids bidding ", trump_words[] = " trump trumps ";
static const char plunge_words[] = " plunge plunges plunged ", splash_words[] = " splash splashes splashed ";
static const char discard_words[] = " discard discards discarded ", shoot_words[] = " shoot shoots shot moon ";
static const char name_words[] = " name names named call calls called ";
static const char contract_words[] = " nello nillo nil follow no doubles ";

// Steps past the next token if it is one of the words.
static bool call_take(const char **text, const char *words)
{
    const char *after = *text;
    struct token token = token_next(&after);
    *text = token_is(&token, words) ? after : *text;
    return *text == after && token.kind == TOKEN_WORD;
}

static void call_skip(const char **text, const char *words)
{
    while (call_take(text, words))
        continue;
}

// The word is read as a number.
static bool call_is_sevens(const struct token *token)
{
    return strcmp(token->word, "sevens") == 0;
}

// "5s are trumps", after its number.
static bool call_take_are_trumps(const char **text)
{
    const char *after = *text;
    call_skip(&after, " s are is as for ");
    bool found = call_take(&after, trump_words);
    *text = found ? after : *text;
    return found;
}

bool notation_call_follows(const char *text)
{
    static const char *const verbs[] = {bid_words,     trump_words, plunge_words, splash_words,
                                        discard_words, shoot_words, name_words,   contract_words};
    struct token token = token_next(&text);
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (token_is(&token, verbs[i]))
            return true;
    return token.kind == TOKEN_NUMBER && (call_is_sevens(&token) || call_take_are_trumps(&text));
}

static enum bid_style call_take_style(const char **text)
{
    if (call_take(text, plunge_words))
        return BID_PLUNGE;
    return call_take(text, splash_words) ? BID_SPLASH : BID_PLAIN;
}

static bool call_bid(const char **text, struct move *move, struct error *error)
{
    *move = (struct move){.kind = MOVE_BID, .style = call_take_style(text)};
    call_skip(text, " for at ");
    const char *after = *text;
    struct token number = token_next(&after);
    bool is_one = token_is(&number, " a ");
    if (number.kind != TOKEN_NUMBER && !is_one)
        return move->style != BID_PLAIN ||
               FAIL(error, "a bid needs its number in digits, as in \"bid 30\" or \"bid 2 marks\"");
    *text = after;
    int64_t points = is_one ? 1 : number.value;
    points *= call_take(text, " mark marks ") ? MARK_POINTS : 1;
    call_skip(text, " point points trick tricks ");
    if (move->style == BID_PLAIN)
        move->style = call_take_style(text);
    if (points == 0 || (points > MARK_POINTS && points % MARK_POINTS != 0) ||
        points > (int64_t)MOST_MARKS * MARK_POINTS)
        return FAIL(error, "there is no bid of %lld; above 42, bids go up by 42 at a time", (long long)points);
    move->call = bid_step((int32_t)points);
    return true;
}

static enum contract call_nello(const char **text)
{
    call_skip(text, " with doubles a as their own ");
    if (call_take(text, " suit "))
        return CONTRACT_NELLO_SUIT;
    if (call_take(text, " high "))
        return CONTRACT_NELLO_HIGH;
    return call_take(text, " low ") ? CONTRACT_NELLO_LOW : CONTRACT_NELLO;
}

static bool call_contract(const char **text, struct move *move, struct error *error)
{
    bool names_trumps = call_take(text, trump_words);
    call_skip(text, " are is ");
    notation_skip_colon(text);
    struct token token = token_next(text);
    *move = (struct move){.kind = MOVE_CONTRACT, .call = CONTRACT_NO_TRUMPS};
    if (token_is(&token, " nello nillo nil "))
        move->call = call_nello(text);
    else if (call_is_sevens(&token))
        move->call = CONTRACT_SEVENS;
    else if (token_is(&token, " doubles double "))
        move->call = CONTRACT_DOUBLES;
    else if (token.kind == TOKEN_NUMBER && token.value < CONTRACT_DOUBLES)
        move->call = (uint8_t)token.value;
    else if (!(token_is(&token, " follow ") && call_take(text, " me ")) && !token_is(&token, " none ") &&
             !(token_is(&token, " no ") && (names_trumps || call_take(text, trump_words))))
        return FAIL(error, "trumps are a number from 0 to 6, doubles or none, as in \"trump 5\"");
    if (move->call <= CONTRACT_DOUBLES && (names_trumps || !call_take_are_trumps(text)))
        call_take(text, " s ");
    return true;
}

bool notation_call(const char **text, struct move *move, struct error *error)
{
    struct token first = token_peek(*text);
    if (call_take(text, discard_words)) {
        *move = (struct move){.kind = MOVE_DISCARD};
        call_skip(text, " the ");
        return notation_bone(text, 6, &move->bone, &(uint8_t){0}, error);
    }
    if (call_take(text, shoot_words)) {
        *move = (struct move){.kind = MOVE_BID, .call = MOON_BID};
        call_skip(text, " the moon ");
        return true;
    }
    if (call_take(text, bid_words) || token_is(&first, plunge_words) || token_is(&first, splash_words)) {
        notation_skip_colon(text);
        return call_bid(text, move, error);
    }
    call_take(text, name_words);
    return call_contract(text, move, error);
}
