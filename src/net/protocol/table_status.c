#include "net/protocol/table_status.h"

#include "net/protocol/table_terms.h"

#include <string.h>

static const char *const stage_words[TABLE_STAGE_COUNT] = {"waiting", "playing", "over", "damaged"};

bool moment_equals(struct moment one, struct moment other)
{
    return one.match == other.match && one.round == other.round && one.turns == other.turns;
}

void moment_write(struct moment moment, struct buffer *out)
{
    message_add_number(out, "match", moment.match);
    message_add_number(out, "round", moment.round);
    message_add_number(out, "turns", moment.turns);
}

bool moment_parse(struct moment *moment, const struct message *message, struct error *error)
{
    int64_t match = 0, round = 0, turns = 0;
    bool good = message_number(message, "match", INT32_MAX, &match, error) &&
                message_number(message, "round", INT32_MAX, &round, error) &&
                message_number(message, "turns", INT32_MAX, &turns, error);
    *moment = (struct moment){(int32_t)match, (int32_t)round, (int32_t)turns};
    return good;
}

// Seats are written from 1, so that NO_SEAT is 0 and is left out.
static void table_status_write_seat(struct buffer *out, const char *key, uint8_t seat)
{
    message_add_number(out, key, seat == NO_SEAT ? 0 : seat + 1);
}

void table_status_write(const struct table_status *table_status, struct buffer *out)
{
    buffer_add(out, "table");
    message_add_text(out, "id", table_status->id.text);
    message_add_text(out, "name", table_status->name);
    message_add_text(out, "stage", stage_words[table_status->stage]);
    moment_write(table_status->moment, out);
    message_add_text(out, "trouble", table_status->trouble.text);
    message_add_text(out, "game", game_infos[table_status->game].name);
    message_add_number(out, "players", table_status->players);
    message_add_text(out, "rules", table_status->rules);
    message_add_number(out, "timer", table_status->timer_seconds);
    message_add_number(out, "no-aids", !table_status->aids);
    message_add_number(out, "seeded", table_status->seeded);
    for (uint8_t seat = 0; seat < table_status->players; seat++)
        message_add_text(out, message_seat_key("seat", seat).text, table_status->names[seat]);
    message_add_number(out, "computers", table_status->computers);
    message_add_number(out, "away", table_status->away);
    message_add_number(out, "stand-ins", table_status->stand_ins);
    message_add_number(out, "watchers", table_status->watchers);
    table_status_write_seat(out, "turn", table_status->turn);
    table_status_write_seat(out, "leader", table_status->leader);
    message_add_number(out, "may-stand-in", table_status->may_stand_in);
    table_status_write_seat(out, "you", table_status->you);
    message_add_number(out, "may-close", table_status->may_close);
    buffer_add(out, "\n");
}

static bool table_status_parse_byte(const struct message *message, const char *key, uint8_t most, uint8_t *byte,
                                    struct error *error)
{
    int64_t number = 0;
    bool good = message_number(message, key, most, &number, error);
    *byte = (uint8_t)number;
    return good;
}

static bool table_status_parse_seat(const struct message *message, const char *key, uint8_t players, uint8_t *seat,
                                    struct error *error)
{
    bool good = table_status_parse_byte(message, key, players, seat, error);
    *seat = *seat == 0 ? NO_SEAT : (uint8_t)(*seat - 1);
    return good;
}

static bool table_status_parse_seats(struct table_status *table_status, const struct message *message,
                                     struct error *error)
{
    if (!table_status_parse_byte(message, "players", MAX_SEATS, &table_status->players, error))
        return false;
    for (uint8_t seat = 0; seat < table_status->players; seat++)
        strlcpy(table_status->names[seat], message_text(message, message_seat_key("seat", seat).text), NAME_SIZE);
    return table_status_parse_byte(message, "computers", UINT8_MAX, &table_status->computers, error) &&
           table_status_parse_byte(message, "away", UINT8_MAX, &table_status->away, error) &&
           table_status_parse_byte(message, "stand-ins", UINT8_MAX, &table_status->stand_ins, error) &&
           table_status_parse_byte(message, "watchers", UINT8_MAX, &table_status->watchers, error) &&
           table_status_parse_seat(message, "turn", table_status->players, &table_status->turn, error) &&
           table_status_parse_seat(message, "leader", table_status->players, &table_status->leader, error) &&
           table_status_parse_seat(message, "you", table_status->players, &table_status->you, error);
}

bool table_status_parse(struct table_status *table_status, const struct message *message, struct error *error)
{
    *table_status = (struct table_status){
        .stage = (enum table_stage)message_choice(message, "stage", stage_words, TABLE_STAGE_COUNT),
        .aids = !message_flag(message, "no-aids"),
        .seeded = message_flag(message, "seeded"),
        .may_stand_in = message_flag(message, "may-stand-in"),
        .may_close = message_flag(message, "may-close"),
    };
    if (table_status->stage == TABLE_STAGE_COUNT)
        return FAIL(error, "a table cannot be \"%.40s\"", message_text(message, "stage"));
    strlcpy(table_status->name, message_text(message, "name"), sizeof table_status->name);
    strlcpy(table_status->rules, message_text(message, "rules"), sizeof table_status->rules);
    error_set(&table_status->trouble, "%s", message_text(message, "trouble"));
    int64_t timer = 0;
    bool good = id_parse(message_text(message, "id"), &table_status->id, error) &&
                moment_parse(&table_status->moment, message, error) &&
                game_find(message_text(message, "game"), &table_status->game, error) &&
                message_number(message, "timer", MOST_TIMER_SECONDS, &timer, error) &&
                table_status_parse_seats(table_status, message, error);
    table_status->timer_seconds = (int32_t)timer;
    return good;
}

int table_status_open_seats(const struct table_status *table_status)
{
    int open = 0;
    for (uint8_t seat = 0; seat < table_status->players; seat++)
        open += table_status->names[seat][0] == '\0';
    return open;
}

const char *table_status_stage_name(enum table_stage stage)
{
    return stage_words[stage];
}

void table_status_describe_stage(const struct table_status *table_status, struct buffer *text)
{
    int open = table_status_open_seats(table_status);
    if (table_status->stage == TABLE_DAMAGED)
        buffer_add(text, "damaged");
    else if (table_status->trouble.text[0] != '\0')
        buffer_add(text, "paused");
    else if (table_status->stage == TABLE_WAITING)
        buffer_printf(text, "%d seat%s open", open, open == 1 ? "" : "s");
    else if (table_status->stage == TABLE_OVER)
        buffer_add(text, "finished");
    else if (table_status->turn == NO_SEAT)
        buffer_printf(text, "round %d is over", table_status->moment.round);
    else
        buffer_printf(text, "round %d%s", table_status->moment.round,
                      table_status->turn == table_status->you ? ", your turn" : "");
}

void table_status_describe_seats(const struct table_status *table_status, struct buffer *text)
{
    const char *comma = "";
    for (uint8_t seat = 0; seat < table_status->players; seat++)
        if (table_status->names[seat][0] != '\0') {
            buffer_printf(text, "%s%s%s", comma, table_status->names[seat],
                          table_status->away >> seat & 1 ? " (away)" : "");
            comma = ", ";
        }
    if (table_status->watchers > 0)
        buffer_printf(text, "; %d watching", table_status->watchers);
}

void table_status_describe_terms(const struct table_status *table_status, struct buffer *text)
{
    int32_t timer = table_status->timer_seconds;
    buffer_printf(text, "%s; ", table_status->rules[0] != '\0' ? table_status->rules : "usual rules");
    if (timer == 0)
        buffer_add(text, "no turn timer");
    else
        buffer_printf(text, "%s a turn", terms_timer_name(timer).text);
    buffer_add(text, table_status->aids ? "; hints and tracker allowed" : "; no hints or tracker");
    if (table_status->seeded)
        buffer_add(text, "; seeded, so the host can know every hand");
}
