#include "net/server/broadcast.h"

#include "base/lines.h"
#include "net/protocol/notice_message.h"
#include "net/protocol/status_message.h"
#include "net/server/peer.h"
#include "text/naming.h"

#include <stdarg.h>
#include <string.h>

enum { CHAT_KEPT_BYTES = 12288 };

static void broadcast_name_seats(const struct shared_table *shared, struct table_status *status)
{
    const struct table_file *file = &shared->file;
    const struct seat *seats = file->terms.setup.seats;
    unsigned present = shared_table_present(shared);
    for (uint8_t seat = 0; seat < status->players; seat++) {
        uint8_t bit = (uint8_t)(1U << seat);
        if (person_exists(&file->people[seat])) {
            strlcpy(status->names[seat], file->people[seat].name, NAME_SIZE);
            status->away |= bit & (uint8_t)~present;
        } else if (!player_is_human(&seats[seat].player)) {
            struct seat_name name = seat_name(seats, status->players, seat);
            strlcpy(status->names[seat], seats[seat].name[0] != '\0' ? name.text : naming_title(name).text, NAME_SIZE);
            strlcpy(status->levels[seat], seats[seat].name[0] != '\0' ? "" : name.level, LEVEL_SIZE);
            status->computers |= bit;
        }
    }
}

static void broadcast_address(const struct shared_table *shared, const struct person *reader,
                              struct table_status *status)
{
    status->you = shared_table_seat_of(shared, reader);
    status->may_close = shared_table_may_close(shared, reader);
}

void broadcast_status(const struct shared_table *shared, const struct person *reader, struct table_status *status)
{
    const struct table_terms *terms = &shared->file.terms;
    *status = (struct table_status){.id = shared->id,
                                    .stage = shared->told.stage,
                                    .moment = shared->told.moment,
                                    .turn = shared->told.turn,
                                    .leader = shared_table_leader(shared)};
    strlcpy(status->name, terms->name, sizeof status->name);
    broadcast_address(shared, reader, status);
    if (status->stage == TABLE_DAMAGED)
        return;
    status->game = terms->setup.choice.game;
    status->players = terms_rules(terms).players;
    status->timer_seconds = terms->timer_seconds;
    status->aids = terms->aids;
    status->seeded = terms->setup.seeded;
    status->stand_ins = shared->file.stand_ins;
    status->may_stand_in = shared_table_may_stand_in(shared);
    broadcast_name_seats(shared, status);
    struct buffer rules = {0};
    terms_describe_rules(terms, &rules);
    strlcpy(status->rules, buffer_text(&rules), sizeof status->rules);
    buffer_free(&rules);
    const struct peer *peer;
    TAILQ_FOREACH (peer, &shared->peers, at_table)
        if (peer->watching && status->watchers < UINT8_MAX)
            status->watchers++;
}

// The one place where a record's text leaves for a client: through the censor, and only as far as it is on disk.
static void broadcast_write_view(const struct shared_table *shared, struct peer *peer, uint8_t seat, struct buffer *out)
{
    int32_t match = shared->told.moment.match;
    if (match == 0 || match != shared->file.match)
        return; // the text is of a match that is not saved yet
    if (peer->match != match) {
        peer->match = match;
        censor_free(&peer->censor);
        peer->censor = (struct censor){.seat = seat};
    }
    struct buffer view = {0};
    censor_catch_up(&peer->censor, shared->file.table.text.bytes, shared->told.length, &view);
    message_write_lines(out, "view", buffer_text(&view), view.length);
    buffer_free(&view);
}

static void broadcast_tell(const struct shared_table *shared, struct peer *peer, struct table_status *status)
{
    struct buffer out = {0};
    broadcast_address(shared, &peer->person, status);
    if (peer->watching)
        status->you = NO_SEAT;
    broadcast_write_view(shared, peer, status->you, &out);
    size_t view_length = out.length;
    table_status_write(status, &shared->trouble, &out);
    // Silence when nothing has changed for this peer, or it could tell when another rearranges a hand.
    if (view_length > 0 || strcmp(out.bytes, buffer_text(&peer->last_status)) != 0)
        peer_send(peer, &out);
    buffer_truncate(&peer->last_status, 0);
    buffer_add(&peer->last_status, out.bytes + view_length);
    buffer_free(&out);
}

void broadcast_update(struct shared_table *shared)
{
    server_note_change(shared->server);
    if (!shared->announced)
        return;
    struct table_status status;
    broadcast_status(shared, &shared->file.opener, &status);
    struct peer *peer;
    TAILQ_FOREACH (peer, &shared->peers, at_table)
        broadcast_tell(shared, peer, &status);
    shared->wind_clock(shared->clock);
}

void broadcast_chat(struct shared_table *shared, struct notice line)
{

    // Numbers rise across restarts too, so that a client which comes back can skip the lines that it has.
    struct server *server = shared->server;
    int64_t now = protocol_stamp();
    server->last_chat = now > server->last_chat ? now : server->last_chat + 1;
    struct buffer out = {0};
    buffer_add(&out, "chat");
    message_add_number(&out, "number", server->last_chat);
    notice_write(line, "text", &out);
    buffer_add(&out, "\n");
    struct peer *peer;
    TAILQ_FOREACH (peer, &shared->peers, at_table)
        peer_send(peer, &out);
    buffer_add(&shared->chat, out.bytes);
    lines_keep(&shared->chat, CHAT_KEPT_BYTES);
    buffer_free(&out);
}
