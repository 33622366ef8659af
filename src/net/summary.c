#include "net/summary.h"

#include "net/terms.h"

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
static void summary_write_seat(struct buffer *out, const char *key, uint8_t seat)
{
    message_add_number(out, key, seat == NO_SEAT ? 0 : seat + 1);
}

void summary_write(const struct summary *summary, struct buffer *out)
{
    buffer_add(out, "table");
    message_add_text(out, "id", summary->id.text);
    message_add_text(out, "name", summary->name);
    message_add_text(out, "stage", stage_words[summary->stage]);
    moment_write(summary->moment, out);
    message_add_text(out, "trouble", summary->trouble.text);
    message_add_text(out, "game", game_infos[summary->game].name);
    message_add_number(out, "players", summary->players);
    message_add_text(out, "rules", summary->rules);
    message_add_number(out, "timer", summary->timer_seconds);
    message_add_number(out, "no-aids", !summary->aids);
    message_add_number(out, "seeded", summary->seeded);
    for (uint8_t seat = 0; seat < summary->players; seat++)
        message_add_text(out, message_seat_key("seat", seat).text, summary->names[seat]);
    message_add_number(out, "computers", summary->computers);
    message_add_number(out, "away", summary->away);
    message_add_number(out, "stand-ins", summary->stand_ins);
    message_add_number(out, "watchers", summary->watchers);
    summary_write_seat(out, "turn", summary->turn);
    summary_write_seat(out, "leader", summary->leader);
    message_add_number(out, "may-stand-in", summary->may_stand_in);
    summary_write_seat(out, "you", summary->you);
    message_add_number(out, "may-close", summary->may_close);
    buffer_add(out, "\n");
}

static bool summary_parse_byte(const struct message *message, const char *key, uint8_t most, uint8_t *byte,
                               struct error *error)
{
    int64_t number = 0;
    bool good = message_number(message, key, most, &number, error);
    *byte = (uint8_t)number;
    return good;
}

static bool summary_parse_seat(const struct message *message, const char *key, uint8_t players, uint8_t *seat,
                               struct error *error)
{
    bool good = summary_parse_byte(message, key, players, seat, error);
    *seat = *seat == 0 ? NO_SEAT : (uint8_t)(*seat - 1);
    return good;
}

static bool summary_parse_seats(struct summary *summary, const struct message *message, struct error *error)
{
    if (!summary_parse_byte(message, "players", MAX_SEATS, &summary->players, error))
        return false;
    for (uint8_t seat = 0; seat < summary->players; seat++)
        strlcpy(summary->names[seat], message_text(message, message_seat_key("seat", seat).text), NAME_SIZE);
    return summary_parse_byte(message, "computers", UINT8_MAX, &summary->computers, error) &&
           summary_parse_byte(message, "away", UINT8_MAX, &summary->away, error) &&
           summary_parse_byte(message, "stand-ins", UINT8_MAX, &summary->stand_ins, error) &&
           summary_parse_byte(message, "watchers", UINT8_MAX, &summary->watchers, error) &&
           summary_parse_seat(message, "turn", summary->players, &summary->turn, error) &&
           summary_parse_seat(message, "leader", summary->players, &summary->leader, error) &&
           summary_parse_seat(message, "you", summary->players, &summary->you, error);
}

bool summary_parse(struct summary *summary, const struct message *message, struct error *error)
{
    *summary = (struct summary){
        .stage = (enum table_stage)message_choice(message, "stage", stage_words, TABLE_STAGE_COUNT),
        .aids = !message_flag(message, "no-aids"),
        .seeded = message_flag(message, "seeded"),
        .may_stand_in = message_flag(message, "may-stand-in"),
        .may_close = message_flag(message, "may-close"),
    };
    if (summary->stage == TABLE_STAGE_COUNT)
        return FAIL(error, "a table cannot be \"%.40s\"", message_text(message, "stage"));
    strlcpy(summary->name, message_text(message, "name"), sizeof summary->name);
    strlcpy(summary->rules, message_text(message, "rules"), sizeof summary->rules);
    error_set(&summary->trouble, "%s", message_text(message, "trouble"));
    int64_t timer = 0;
    bool good = id_parse(message_text(message, "id"), &summary->id, error) &&
                moment_parse(&summary->moment, message, error) &&
                game_find(message_text(message, "game"), &summary->game, error) &&
                message_number(message, "timer", MOST_TIMER_SECONDS, &timer, error) &&
                summary_parse_seats(summary, message, error);
    summary->timer_seconds = (int32_t)timer;
    return good;
}

int summary_open_seats(const struct summary *summary)
{
    int open = 0;
    for (uint8_t seat = 0; seat < summary->players; seat++)
        open += summary->names[seat][0] == '\0';
    return open;
}

const char *summary_stage_name(enum table_stage stage)
{
    return stage_words[stage];
}

void summary_describe_stage(const struct summary *summary, struct buffer *text)
{
    int open = summary_open_seats(summary);
    if (summary->stage == TABLE_DAMAGED)
        buffer_add(text, "damaged");
    else if (summary->trouble.text[0] != '\0')
        buffer_add(text, "paused");
    else if (summary->stage == TABLE_WAITING)
        buffer_printf(text, "%d seat%s open", open, open == 1 ? "" : "s");
    else if (summary->stage == TABLE_OVER)
        buffer_add(text, "finished");
    else if (summary->turn == NO_SEAT)
        buffer_printf(text, "round %d is over", summary->moment.round);
    else
        buffer_printf(text, "round %d%s", summary->moment.round, summary->turn == summary->you ? ", your turn" : "");
}

void summary_describe_seats(const struct summary *summary, struct buffer *text)
{
    const char *comma = "";
    for (uint8_t seat = 0; seat < summary->players; seat++)
        if (summary->names[seat][0] != '\0') {
            buffer_printf(text, "%s%s%s", comma, summary->names[seat], summary->away >> seat & 1 ? " (away)" : "");
            comma = ", ";
        }
    if (summary->watchers > 0)
        buffer_printf(text, "; %d watching", summary->watchers);
}

void summary_describe_terms(const struct summary *summary, struct buffer *text)
{
    int32_t timer = summary->timer_seconds;
    buffer_printf(text, "%s; ", summary->rules[0] != '\0' ? summary->rules : "usual rules");
    if (timer == 0)
        buffer_add(text, "no turn timer");
    else
        buffer_printf(text, "%s a turn", terms_timer_name(timer).text);
    buffer_add(text, summary->aids ? "; hints and tracker allowed" : "; no hints or tracker");
    if (summary->seeded)
        buffer_add(text, "; seeded, so the host can know every hand");
}
