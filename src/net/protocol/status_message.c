#include "net/protocol/status_message.h"

#include "net/protocol/notice_message.h"
#include "net/protocol/table_terms.h"
#include "text/typed_rules.h"

#include <string.h>

static const char *const stage_words[TABLE_STAGE_COUNT] = {"waiting", "playing", "over", "damaged"};

const char *const proposal_names[PROPOSAL_COUNT] = {"", "take-back", "end"};

void moment_write(struct moment moment, struct buffer *out)
{
    message_add_number(out, "match", moment.match);
    message_add_number(out, "round", moment.round);
    message_add_number(out, "turns", moment.turns);
    buffer_printf(out, "\tedits=%d", moment.edits); // even 0, which tells it from a client that knows of none
}

bool moment_parse(struct moment *moment, const struct message *message, struct error *error)
{
    int64_t match = 0, round = 0, turns = 0, edits = 0;
    bool good = message_number(message, "match", INT32_MAX, &match, error) &&
                message_number(message, "round", INT32_MAX, &round, error) &&
                message_number(message, "turns", INT32_MAX, &turns, error) &&
                message_number(message, "edits", INT32_MAX, &edits, error);
    *moment = (struct moment){(int32_t)match, (int32_t)round, (int32_t)turns, (int32_t)edits};
    return good;
}

// Seats are written from 1, so that NO_SEAT is 0 and is left out.
static void table_status_write_seat(struct buffer *out, const char *key, uint8_t seat)
{
    message_add_number(out, key, seat == NO_SEAT ? 0 : seat + 1);
}

static void table_status_write_play(const struct table_status *status, struct buffer *out)
{
    message_add_number(out, "rounds", status->rounds);
    for (uint8_t seat = 0; seat < status->players; seat++)
        message_add_number(out, message_seat_key("score", seat).text, status->scores[seat]);
    message_add_number(out, "winners", status->winners);
    message_add_number(out, "since", status->since);
    message_add_number(out, "resting", status->resting);
    message_add_text(out, "proposal", proposal_names[status->proposal]);
    table_status_write_seat(out, "proposer", status->proposer);
    message_add_number(out, "undecided", status->undecided);
}

void table_status_write(const struct table_status *status, const struct notice *trouble, struct buffer *out)
{
    buffer_add(out, "table");
    message_add_text(out, "id", status->id.text);
    message_add_text(out, "name", status->name);
    message_add_text(out, "stage", stage_words[status->stage]);
    moment_write(status->moment, out);
    notice_write(*trouble, "trouble", out);
    message_add_text(out, "game", game_infos[status->game].name);
    message_add_number(out, "players", status->players);
    message_add_text(out, "rules", status->rules);
    message_add_number(out, "timer", status->timer_seconds);
    message_add_number(out, "no-aids", !status->aids);
    message_add_number(out, "seeded", status->seeded);
    message_add_number(out, "auto-pass", status->auto_pass);
    table_status_write_play(status, out);
    for (uint8_t seat = 0; seat < status->players; seat++)
        message_add_text(out, message_seat_key("seat", seat).text, status->names[seat]);
    for (uint8_t seat = 0; seat < status->players; seat++)
        message_add_text(out, message_seat_key("level", seat).text, status->levels[seat]);
    message_add_number(out, "computers", status->computers);
    message_add_number(out, "away", status->away);
    message_add_number(out, "stand-ins", status->stand_ins);
    message_add_number(out, "vacant", status->vacant);
    message_add_number(out, "unread", status->unread);
    message_add_number(out, "watchers", status->watchers);
    table_status_write_seat(out, "turn", status->turn);
    table_status_write_seat(out, "leader", status->leader);
    message_add_number(out, "may-stand-in", status->may_stand_in);
    table_status_write_seat(out, "you", status->you);
    message_add_number(out, "may-close", status->may_close);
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

static bool table_status_parse_seats(struct table_status *status, const struct message *message, struct error *error)
{
    if (!table_status_parse_byte(message, "players", MAX_SEATS, &status->players, error))
        return false;
    for (uint8_t seat = 0; seat < status->players; seat++) {
        strlcpy(status->names[seat], message_text(message, message_seat_key("seat", seat).text), NAME_SIZE);
        strlcpy(status->levels[seat], message_text(message, message_seat_key("level", seat).text), LEVEL_SIZE);
    }
    return table_status_parse_byte(message, "computers", UINT8_MAX, &status->computers, error) &&
           table_status_parse_byte(message, "away", UINT8_MAX, &status->away, error) &&
           table_status_parse_byte(message, "stand-ins", UINT8_MAX, &status->stand_ins, error) &&
           table_status_parse_byte(message, "watchers", UINT8_MAX, &status->watchers, error) &&
           table_status_parse_seat(message, "turn", status->players, &status->turn, error) &&
           table_status_parse_seat(message, "leader", status->players, &status->leader, error) &&
           table_status_parse_seat(message, "you", status->players, &status->you, error);
}

static bool table_status_parse_count(const struct message *message, const char *key, int32_t *count,
                                     struct error *error)
{
    int64_t number = 0;
    bool good = message_number(message, key, INT32_MAX, &number, error);
    *count = (int32_t)number;
    return good;
}

static bool table_status_parse_score(const struct message *message, uint8_t seat, int32_t *score, struct error *error)
{
    const char *text = message_text(message, message_seat_key("score", seat).text);
    int64_t number = 0;
    bool good = text[0] == '\0' || text_to_number(text, "score", INT32_MIN, INT32_MAX, &number, error);
    *score = (int32_t)number;
    return good;
}

static bool table_status_parse_play(struct table_status *status, const struct message *message, struct error *error)
{
    uint8_t all = (uint8_t)((1U << status->players) - 1);
    for (uint8_t seat = 0; seat < status->players; seat++)
        if (!table_status_parse_score(message, seat, &status->scores[seat], error))
            return false;
    status->proposal = message_choice(message, "proposal", proposal_names, PROPOSAL_COUNT) % PROPOSAL_COUNT;
    return table_status_parse_count(message, "rounds", &status->rounds, error) &&
           table_status_parse_count(message, "unread", &status->unread, error) &&
           table_status_parse_byte(message, "winners", all, &status->winners, error) &&
           table_status_parse_byte(message, "vacant", all, &status->vacant, error) &&
           table_status_parse_byte(message, "undecided", all, &status->undecided, error) &&
           message_number(message, "since", INT64_MAX, &status->since, error) &&
           table_status_parse_seat(message, "proposer", status->players, &status->proposer, error) &&
           (status->proposer != NO_SEAT || (status->proposal == PROPOSAL_NONE && status->undecided == 0) ||
            FAIL(error, "a proposal needs a proposer"));
}

bool table_status_parse(struct table_status *status, const struct message *message, struct error *error)
{
    *status = (struct table_status){
        .stage = (enum table_stage)message_choice(message, "stage", stage_words, TABLE_STAGE_COUNT),
        .aids = !message_flag(message, "no-aids"),
        .seeded = message_flag(message, "seeded"),
        .auto_pass = message_flag(message, "auto-pass"),
        .resting = message_flag(message, "resting"),
        .may_stand_in = message_flag(message, "may-stand-in"),
        .may_close = message_flag(message, "may-close"),
    };
    if (status->stage == TABLE_STAGE_COUNT)
        return FAIL(error, "a table cannot be \"%.40s\"", message_text(message, "stage"));
    strlcpy(status->name, message_text(message, "name"), sizeof status->name);
    strlcpy(status->rules, message_text(message, "rules"), sizeof status->rules);
    struct notice trouble = notice_parse(message, "trouble");
    status->trouble = notice_words(trouble, NULL);
    status->save_errno = trouble.number;
    int64_t timer = 0;
    bool good = id_parse(message_text(message, "id"), &status->id, error) &&
                moment_parse(&status->moment, message, error) &&
                game_find(message_text(message, "game"), &status->game, error) &&
                message_number(message, "timer", MOST_TIMER_SECONDS, &timer, error) &&
                table_status_parse_seats(status, message, error) && table_status_parse_play(status, message, error);
    status->timer_seconds = (int32_t)timer;
    return good;
}

const char *table_status_stage_name(enum table_stage stage)
{
    return stage_words[stage];
}
