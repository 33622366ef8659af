#include "net/server/tables.h"

#include <stdarg.h>
#include <string.h>

enum { CHAT_KEPT_BYTES = 4096 };

static void herald_name_seats(const struct room *room, struct table_status *status)
{
    const struct ledger *ledger = &room->ledger;
    const struct seat *seats = ledger->terms.setup.seats;
    unsigned present = room_present(room);
    for (uint8_t seat = 0; seat < status->players; seat++) {
        uint8_t bit = (uint8_t)(1U << seat);
        if (person_exists(&ledger->people[seat])) {
            strlcpy(status->names[seat], ledger->people[seat].name, NAME_SIZE);
            status->away |= bit & (uint8_t)~present;
        } else if (!player_is_human(&seats[seat].player)) {
            strlcpy(status->names[seat], seat_name(seats, status->players, seat).text, NAME_SIZE);
            status->computers |= bit;
        }
    }
}

static void herald_address(const struct room *room, const struct person *reader, struct table_status *status)
{
    status->you = room_seat_of(room, reader);
    status->may_close = room_may_close(room, reader);
}

void herald_summarise(const struct room *room, const struct person *reader, struct table_status *status)
{
    const struct table_terms *terms = &room->ledger.terms;
    *status = (struct table_status){.id = room->id,
                                    .stage = room->told.stage,
                                    .moment = room->told.moment,
                                    .turn = room->told.turn,
                                    .leader = room_leader(room),
                                    .trouble = room->trouble};
    strlcpy(status->name, terms->name, sizeof status->name);
    herald_address(room, reader, status);
    if (status->stage == TABLE_DAMAGED)
        return;
    status->game = terms->setup.choice.game;
    status->players = terms_rules(terms).players;
    status->timer_seconds = terms->timer_seconds;
    status->aids = terms->aids;
    status->seeded = terms->setup.seeded;
    status->stand_ins = room->ledger.stand_ins;
    status->may_stand_in = dealer_may_stand_in(room);
    herald_name_seats(room, status);
    struct buffer rules = {0};
    terms_describe_rules(terms, &rules);
    strlcpy(status->rules, buffer_text(&rules), sizeof status->rules);
    buffer_free(&rules);
    const struct peer *peer;
    TAILQ_FOREACH (peer, &room->peers, in_room)
        if (peer->watching && status->watchers < UINT8_MAX)
            status->watchers++;
}

// The one place where a record's text leaves for a client: through the censor, and only as far as it is on disk.
static void herald_write_view(const struct room *room, struct peer *peer, uint8_t seat, struct buffer *out)
{
    int32_t match = room->told.moment.match;
    if (match == 0 || match != room->ledger.match)
        return; // the text is of a match that is not saved yet
    if (peer->match != match) {
        peer->match = match;
        censor_free(&peer->censor);
        peer->censor = (struct censor){.seat = seat};
    }
    struct buffer view = {0};
    censor_catch_up(&peer->censor, room->ledger.table.text.bytes, room->told.length, &view);
    message_write_lines(out, "view", buffer_text(&view), view.length);
    buffer_free(&view);
}

static void herald_tell(const struct room *room, struct peer *peer, struct table_status *status)
{
    struct buffer out = {0};
    herald_address(room, &peer->person, status);
    if (peer->watching)
        status->you = NO_SEAT;
    herald_write_view(room, peer, status->you, &out);
    size_t view_length = out.length;
    table_status_write(status, &out);
    // Silence when nothing has changed for this peer, or it could tell when another rearranges a hand.
    if (view_length > 0 || strcmp(out.bytes, buffer_text(&peer->last_status)) != 0)
        peer_send(peer, &out);
    buffer_truncate(&peer->last_status, 0);
    buffer_add(&peer->last_status, out.bytes + view_length);
    buffer_free(&out);
}

void herald_update(struct room *room)
{
    hall_changed(room->hall);
    if (!room->announced)
        return;
    struct table_status status;
    herald_summarise(room, &room->ledger.opener, &status);
    struct peer *peer;
    TAILQ_FOREACH (peer, &room->peers, in_room)
        herald_tell(room, peer, &status);
    steward_update(room->steward);
}

void herald_chat(struct room *room, const char *format, ...)
{
    char text[LIMIT_CHAT_CHARACTERS * 4 + 2 * NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    // Numbers rise across restarts too, so that a client which comes back can skip the lines that it has.
    struct hall *hall = room->hall;
    int64_t now = protocol_stamp();
    hall->last_chat = now > hall->last_chat ? now : hall->last_chat + 1;
    struct buffer out = {0};
    buffer_add(&out, "chat");
    message_add_number(&out, "number", hall->last_chat);
    message_add_text(&out, "text", text);
    buffer_add(&out, "\n");
    struct peer *peer;
    TAILQ_FOREACH (peer, &room->peers, in_room)
        peer_send(peer, &out);
    buffer_add(&room->chat, out.bytes);
    while (room->chat.length > CHAT_KEPT_BYTES)
        buffer_consume(&room->chat, strcspn(room->chat.bytes, "\n") + 1);
    buffer_free(&out);
}
