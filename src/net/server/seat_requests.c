#include "net/server/seat_requests.h"

#include "net/protocol/status_message.h"
#include "net/server/proposals.h"
#include "net/server/seating.h"
#include "net/server/table_play.h"
#include "record/notation.h"

static uint8_t requests_seat(const struct peer *peer)
{
    return shared_table_seat_of(peer->shared, &peer->person);
}

bool requests_leave(struct peer *peer, const struct message *message, struct notice *refusal)
{
    (void)message, (void)refusal;
    struct shared_table *shared = peer->shared;
    uint8_t seat = requests_seat(peer);
    bool waiting = shared->file.match == 0;
    peer_dismiss(peer, FAREWELL_TABLE, NOTICE(NOTICE_LEFT));
    if (waiting)
        seating_give_up_seat(shared, seat);
    return true;
}

bool requests_start(struct peer *peer, const struct message *message, struct notice *refusal)
{
    if (peer->shared->file.match > 0)
        return REFUSE(refusal, NOTICE_STARTED);
    table_play_start(peer->shared, message_flag(message, "fill"));
    return true;
}

// A client from before a record could be edited names no edits, and follows them all the same.
static bool requests_read_moment(const struct shared_table *shared, const struct message *message,
                                 struct moment *moment, struct notice *refusal)
{
    bool good = moment_parse(moment, message, &refusal->detail);
    if (message_text(message, "edits")[0] == '\0')
        moment->edits = shared->file.edits;
    return good;
}

// Whether the request answers the position that everybody has been told of.
static bool requests_is_timely(const struct shared_table *shared, const struct message *message, struct notice *refusal)
{
    struct moment moment;
    if (!requests_read_moment(shared, message, &moment, refusal))
        return false;
    if (shared_table_is_troubled(shared))
        return REFUSE(refusal, NOTICE_PAUSED, .number = shared->trouble.number);
    if (shared->told.stage == TABLE_WAITING)
        return REFUSE(refusal, NOTICE_NOT_STARTED);
    return (shared_table_is_settled(shared) && moment_equals(moment, shared->told.moment)) ||
           REFUSE(refusal, NOTICE_TOO_LATE);
}

bool requests_move(struct peer *peer, const struct message *message, struct notice *refusal)
{
    struct shared_table *shared = peer->shared;
    struct move move;
    uint8_t seat = requests_seat(peer);
    if (!requests_is_timely(shared, message, refusal))
        return false;
    if (shared->told.turn != NO_SEAT && shared->told.turn != seat)
        return REFUSE(refusal, NOTICE_OUT_OF_TURN,
                      .name = header_seat_name(&shared->file.table.header, shared->told.turn).text);
    // A client judges a move from its own view before it sends it, so these need no code.
    const char *text = message_text(message, "text");
    if (!notation_move(&text, &shared->file.table.header.rules, &move, &refusal->detail) ||
        !notation_expect_end(text, &refusal->detail) ||
        !table_play_move(shared, (struct turn){seat, move, MOVER_SEAT}, &refusal->detail))
        return false;
    shared->overdue &= (uint8_t) ~(1U << seat);
    shared->covered = NO_SEAT;
    return true;
}

bool requests_stand_in(struct peer *peer, const struct message *message, struct notice *refusal)
{
    if (!requests_is_timely(peer->shared, message, refusal))
        return false;
    if (!shared_table_may_stand_in(peer->shared))
        return REFUSE(refusal, NOTICE_NO_STAND_IN);
    table_play_stand_in(peer->shared);
    proposals_count_votes(peer->shared);
    return true;
}

// Everybody asks for the next round or match. The first to do so starts it, and the rest change nothing.
bool requests_go_on(struct peer *peer, const struct message *message, struct notice *refusal)
{
    struct moment moment;
    if (!requests_read_moment(peer->shared, message, &moment, refusal))
        return false;
    if (message_is(message, "rematch"))
        table_play_rematch(peer->shared, moment, &peer->person);
    else
        table_play_continue(peer->shared, moment);
    return true;
}

bool requests_order(struct peer *peer, const struct message *message, struct notice *refusal)
{
    struct moment moment, now = shared_table_progress(peer->shared).moment;
    struct hand_order order = {0};
    if (!moment_parse(&moment, message, &refusal->detail) ||
        !notation_order(message_text(message, "text"), &order, &refusal->detail))
        return false;
    if (moment.match == now.match && moment.round == now.round)
        table_play_keep_order(peer->shared, requests_seat(peer), &order);
    return true;
}

bool requests_call_off(struct peer *peer, const struct message *message, struct notice *refusal)
{
    (void)message;
    return table_play_call_off(peer->shared) || REFUSE(refusal, NOTICE_NO_CALL_OFF);
}

bool requests_rest(struct peer *peer, const struct message *message, struct notice *refusal)
{
    if (shared_table_progress(peer->shared).stage != TABLE_PLAYING)
        return REFUSE(refusal, peer->shared->file.match == 0 ? NOTICE_NOT_STARTED : NOTICE_TOO_LATE);
    table_play_rest(peer->shared, message_is(message, "rest"), &peer->person);
    return true;
}

static enum proposal requests_read_proposal(const struct message *message)
{
    return message_choice(message, "text", proposal_names, PROPOSAL_COUNT) % PROPOSAL_COUNT;
}

// An ending drops the round in play, so it does not matter how far that has come.
bool requests_propose(struct peer *peer, const struct message *message, struct notice *refusal)
{
    enum proposal proposal = requests_read_proposal(message);
    if (proposal == PROPOSAL_NONE)
        return FAIL(&refusal->detail, "there is no such proposal");
    return (proposal == PROPOSAL_END || requests_is_timely(peer->shared, message, refusal)) &&
           proposals_make(peer->shared, requests_seat(peer), proposal, refusal);
}

// An answer names its question, so that it cannot be taken for another's.
bool requests_vote(struct peer *peer, const struct message *message, struct notice *refusal)
{
    const struct ballot *ballot = &peer->shared->file.ballot;
    int64_t proposer = 0;
    if (!message_number(message, "proposer", MAX_SEATS, &proposer, &refusal->detail))
        return false;
    if (ballot->proposal == PROPOSAL_NONE || requests_read_proposal(message) != ballot->proposal ||
        proposer != ballot->proposer + 1)
        return REFUSE(refusal, NOTICE_TOO_LATE);
    proposals_answer(peer->shared, requests_seat(peer), message_is(message, "agree"));
    return true;
}
