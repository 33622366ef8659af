#include "net/protocol/table_terms.h"

#include "match/player.h"

#include <inttypes.h>
#include <string.h>

static const char *const speed_words[SPEED_COUNT] = {"slow", "normal", "fast", "instant"};
static const char rule_stem[] = "rule-";

struct table_terms terms_usual(void)
{
    return (struct table_terms){.speed = SPEED_NORMAL, .aids = true};
}

void terms_set_player(struct table_terms *terms, uint8_t seat, const char *player)
{
    strlcpy(terms->players[seat], strcasecmp(player, "human") == 0 ? "" : player, PLAYER_TEXT_SIZE);
}

static bool terms_check_player(const char *text, struct error *error)
{
    struct player player;

    if (!player_parse(text, &player, error))
        return false;
    return (player.kind != PLAYER_ORACLE && player.kind != PLAYER_HUMAN) ||
           FAIL(error, "%s cannot play at a shared table", player_kind_name(player.kind));
}

bool terms_check(const struct table_terms *terms, struct error *error)
{
    struct rules rules;
    if (!text_check_name(terms->name, error)) {
        error_prefix(error, "the table: ");
        return false;
    }
    if (!rules_resolve(&terms->choice, &rules, error))
        return false;

    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++) {
        if (terms->players[seat][0] == '\0')
            continue;
        if (seat >= rules.players)
            return FAIL(error, "there is no seat %d at a table of %d", seat + 1, rules.players);
        if (!terms_check_player(terms->players[seat], error))
            return false;
    }
    return true;
}

bool terms_check_guests_player(const char *player, struct error *error)
{
    return strchr(player, ':') == NULL || FAIL(error, "a guest can seat only the built-in levels, without options");
}

bool terms_check_opening(const struct table_terms *terms, bool guest, struct error *error)
{
    if (terms->players[0][0] != '\0')
        return FAIL(error, "seat 1 belongs to whoever opens the table");
    if (guest && terms->seeded)
        return FAIL(error, "a guest cannot seed a shared table, since every hand follows from the seed");
    if (guest && terms->speed == SPEED_INSTANT)
        return FAIL(error, "a guest cannot make computers instant, since their timing would give their hands away");
    for (uint8_t seat = 0; guest && seat < (uint8_t)MAX_SEATS; seat++)
        if (!terms_check_guests_player(terms->players[seat], error))
            return false;
    return terms_check(terms, error);
}

struct rules terms_rules(const struct table_terms *terms)
{
    struct rules rules = {0};
    rules_resolve(&terms->choice, &rules, NULL);
    return rules;
}

void terms_describe_rules(const struct table_terms *terms, struct buffer *text)
{
    const char *comma = "";
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (terms->choice.given[rule]) {
            buffer_printf(text, "%s%s %s", comma, rule_infos[rule].name,
                          rule_value_name(rule, terms->choice.values[rule]).text);
            comma = ", ";
        }
}

void terms_write(const struct table_terms *terms, struct buffer *out)
{
    message_add_text(out, "name", terms->name);
    message_add_text(out, "game", game_infos[terms->choice.game].name);
    message_add_number(out, "players", terms->choice.players);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (terms->choice.given[rule])
            buffer_printf(out, "\t%s%s=%s", rule_stem, rule_infos[rule].name,
                          rule_value_name(rule, terms->choice.values[rule]).text);
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        message_add_text(out, message_seat_key("player", seat).text, terms->players[seat]);
    if (terms->seeded)
        buffer_printf(out, "\tseed=%" PRIu64, terms->seed);
    message_add_number(out, "timer", terms->timer_seconds);
    message_add_text(out, "speed", speed_words[terms->speed]);
    message_add_number(out, "no-aids", !terms->aids);
}

static bool terms_parse_choice(struct rule_choice *choice, const struct message *message, struct error *error)
{
    int64_t players = 0;
    if (!game_find(message_text(message, "game"), &choice->game, error) ||
        !message_number(message, "players", MAX_SEATS, &players, error))
        return false;
    choice->players = (uint8_t)players;
    for (size_t i = 0; i < message->count; i++) {
        const char *key = message->fields[i].key;
        if (strncmp(key, rule_stem, strlen(rule_stem)) == 0 &&
            !rule_choice_set(choice, key + strlen(rule_stem), message->fields[i].value, error))
            return false;
    }
    return true;
}

bool terms_parse(struct table_terms *terms, const struct message *message, struct error *error)
{
    *terms = terms_usual();
    const char *name = message_text(message, "name"), *seed = message_text(message, "seed");
    int64_t timer = 0;
    terms->seeded = seed[0] != '\0';
    if (!text_check_name(name, error) || !terms_parse_choice(&terms->choice, message, error) ||
        (terms->seeded && !text_to_seed(seed, &terms->seed, error)) ||
        !message_number(message, "timer", MOST_TIMER_SECONDS, &timer, error))
        return false;
    strlcpy(terms->name, name, sizeof terms->name);
    terms->timer_seconds = (int32_t)timer;
    terms->aids = !message_flag(message, "no-aids");
    size_t speed = message_choice(message, "speed", speed_words, SPEED_COUNT);
    if (speed < SPEED_COUNT)
        terms->speed = (enum speed)speed;
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++) {
        const char *player = message_text(message, message_seat_key("player", seat).text);
        if (strlen(player) >= PLAYER_TEXT_SIZE)
            return FAIL(error, "a player takes at most %d bytes", PLAYER_TEXT_SIZE - 1);
        terms_set_player(terms, seat, player);
    }
    return true;
}
