#include "net/protocol/table_terms.h"

#include "text/typed_rules.h"

#include <inttypes.h>
#include <string.h>

static const char *const speed_words[SPEED_COUNT] = {"slow", "normal", "fast", "instant"};
static const char rule_stem[] = "rule-";

struct table_terms terms_usual(void)
{
    return (struct table_terms){.speed = SPEED_NORMAL, .aids = true};
}

bool terms_check(const struct table_terms *terms, struct error *error)
{
    struct rules rules;
    if (!text_check_stored_name(terms->name, error)) {
        error_prefix(error, "the table: ");
        return false;
    }
    if (!rules_resolve(&terms->setup.choice, &rules, error))
        return false;

    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++) {
        if (player_is_human(&terms->setup.seats[seat].player))
            continue;
        if (seat >= rules.players)
            return FAIL(error, "there is no seat %d at a table of %d", seat + 1, rules.players);
        if (terms->setup.seats[seat].player.kind == PLAYER_ORACLE)
            return FAIL(error, "oracle cannot play at a shared table");
        if (!player_check_for_table(&terms->setup.seats[seat].player, error))
            return false;
    }
    return true;
}

bool terms_check_guests_player(const struct player *player, struct error *error)
{
    return !player_has_arguments(player) || FAIL(error, "a guest can seat only the built-in levels, without options");
}

bool terms_check_opening(const struct table_terms *terms, bool guest, struct error *error)
{
    if (!text_check_name(terms->name, error))
        return false;
    if (!player_is_human(&terms->setup.seats[0].player))
        return FAIL(error, "seat 1 belongs to whoever opens the table");
    if (guest && terms->setup.seeded)
        return FAIL(error, "a guest cannot seed a shared table, since every hand follows from the seed");
    if (guest && terms->speed == SPEED_INSTANT)
        return FAIL(error, "a guest cannot make computers instant, since their timing would give their hands away");
    for (uint8_t seat = 0; guest && seat < (uint8_t)MAX_SEATS; seat++)
        if (!terms_check_guests_player(&terms->setup.seats[seat].player, error))
            return false;
    return terms_check(terms, error);
}

struct rules terms_rules(const struct table_terms *terms)
{
    return table_setup_rules(&terms->setup);
}

void terms_describe_rules(const struct table_terms *terms, struct buffer *text)
{
    const char *comma = "";
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (terms->setup.choice.given[rule]) {
            buffer_printf(text, "%s%s %s", comma, rule_infos[rule].name,
                          rule_value_name(rule, terms->setup.choice.values[rule]).text);
            comma = ", ";
        }
}

void terms_write(const struct table_terms *terms, struct buffer *out)
{
    message_add_text(out, "name", terms->name);
    message_add_text(out, "game", game_infos[terms->setup.choice.game].name);
    message_add_number(out, "players", terms->setup.choice.players);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (terms->setup.choice.given[rule])
            buffer_printf(out, "\t%s%s=%s", rule_stem, rule_infos[rule].name,
                          rule_value_name(rule, terms->setup.choice.values[rule]).text);
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        if (!player_is_human(&terms->setup.seats[seat].player))
            message_add_text(out, message_seat_key("player", seat).text, player_text(&terms->setup.seats[seat].player));
    if (terms->setup.seeded)
        buffer_printf(out, "\tseed=%" PRIu64, terms->setup.seed);
    message_add_number(out, "timer", terms->timer_seconds);
    message_add_text(out, "speed", speed_words[terms->speed]);
    message_add_number(out, "no-aids", !terms->aids);
    message_add_number(out, "auto-pass", terms->auto_pass);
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
    terms->setup.seeded = seed[0] != '\0';
    if (!text_check_stored_name(name, error) || !terms_parse_choice(&terms->setup.choice, message, error) ||
        (terms->setup.seeded && !text_to_seed(seed, &terms->setup.seed, error)) ||
        !message_number(message, "timer", MOST_TIMER_SECONDS, &timer, error))
        return false;
    strlcpy(terms->name, name, sizeof terms->name);
    terms->timer_seconds = (int32_t)timer;
    terms->aids = !message_flag(message, "no-aids");
    terms->auto_pass = message_flag(message, "auto-pass");
    size_t speed = message_choice(message, "speed", speed_words, SPEED_COUNT);
    if (speed < SPEED_COUNT)
        terms->speed = (enum speed)speed;
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++) {
        const char *player = message_text(message, message_seat_key("player", seat).text);
        if (player[0] != '\0' && !player_parse(player, &terms->setup.seats[seat].player, error))
            return false;
    }
    return true;
}
