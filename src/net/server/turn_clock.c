// Runs the clock of the turn on show. A computer's move lands a fixed time after it began to think, however soon it
// knew, so that nobody can tell from the wait whether it had a choice. A person is only ever timed.
#include "base/clock.h"
#include "base/memory.h"
#include "match/player.h"
#include "net/server/tables.h"
#include "table/computers/computer.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    THINKERS = 8,               // of each kind at once
    LEAST_SEARCH_PACE_MS = 400, // a search needs some time, however fast the table
    MOST_LEARNED_PACE_MS = 5000,
    OVERDUE_SECONDS = 60,
};

static const int32_t paces_ms[SPEED_COUNT] = {[SPEED_SLOW] = 1600, [SPEED_NORMAL] = 800, [SPEED_FAST] = 400};

enum duty { DUTY_NONE, DUTY_TIMING, DUTY_QUEUED, DUTY_THINKING, DUTY_PAUSING };

struct steward {
    struct room *room;
    enum duty duty;
    struct moment moment; // that the duty is for
    uint8_t seat;
    struct event *event;
    enum thought kind;
    struct computer *computers[MAX_SEATS]; // only an outside bot is kept between moves
    uint8_t failed;                        // a bit for each seat whose own player gave up in this match
    int32_t longest_ms[MAX_SEATS];         // of thoughts that nothing bounds
    int64_t began_ms, pace_ms;
    struct move move;
};

// A player as it is run at this table.
struct hired {
    char text[PLAYER_TEXT_SIZE];
    enum thought kind;
    int64_t pace_ms;
    bool outside;
};

static struct hired steward_hire(const struct steward *steward)
{
    const struct table_terms *terms = &steward->room->ledger.terms;
    const char *text = terms->players[steward->seat];
    struct hired hired = {.text = HOUSE_PLAYER, .kind = THOUGHT_QUICK, .pace_ms = paces_ms[terms->speed]};
    struct player player;
    if (text[0] == '\0' || (steward->failed >> steward->seat & 1) != 0 || !player_parse(text, &player, NULL))
        return hired;
    strlcpy(hired.text, text, sizeof hired.text);
    hired.outside = player.kind == PLAYER_EXEC;
    if (strchr(text, ':') != NULL) {
        hired.kind = THOUGHT_UNBOUNDED;
        hired.pace_ms =
            MAX(hired.pace_ms, player.ms > 0 ? (int64_t)player.ms * 9 / 8 : steward->longest_ms[steward->seat]);
    } else if (player.kind == PLAYER_STRONG || player.kind == PLAYER_MASTER || player.kind == PLAYER_FLAT) {
        hired.kind = THOUGHT_SEARCH;
        hired.pace_ms = MAX(hired.pace_ms, LEAST_SEARCH_PACE_MS);
        snprintf(hired.text, sizeof hired.text, "%s:ms=%d", player_kind_name(player.kind), (int)hired.pace_ms * 3 / 4);
    }
    return hired;
}

static void steward_ring(evutil_socket_t fd, short what, void *argument);

// Rings when the descriptor is ready or the time is up. Either may be -1.
static void steward_wait(struct steward *steward, struct pollfd watched, int64_t timeout_ms)
{
    int what = (watched.events & POLLIN ? EV_READ : 0) | (watched.events & POLLOUT ? EV_WRITE : 0);
    event_del(steward->event);
    event_assign(steward->event, steward->room->hall->base, watched.fd, (short)(watched.fd < 0 ? 0 : what),
                 steward_ring, steward);
    if (timeout_ms >= 0)
        hall_schedule(steward->event, timeout_ms);
    else
        event_add(steward->event, NULL);
}

static void steward_sleep(struct steward *steward, int64_t delay_ms)
{
    steward_wait(steward, (struct pollfd){.fd = -1}, MAX(delay_ms, 0));
}

static void steward_await_answer(struct steward *steward)
{
    struct pollfd watched;
    int timeout_ms = computer_watch(steward->computers[steward->seat], &watched);
    steward_wait(steward, watched, timeout_ms);
}

static void steward_think(struct steward *steward)
{
    struct computer **computer = &steward->computers[steward->seat];
    struct hired hired = steward_hire(steward);
    steward->room->hall->thinking[steward->kind]++;
    steward->duty = DUTY_THINKING;
    steward->began_ms = clock_now_ms();
    steward->pace_ms = hired.pace_ms;
    if (*computer == NULL)
        *computer = computer_new(hired.text, NULL);
    if (*computer == NULL) {
        steward_sleep(steward, 0); // to fail like any other
        return;
    }
    computer_ask(*computer, &steward->room->ledger.table);
    steward_await_answer(steward);
}

static void steward_serve_queue(struct hall *hall, enum thought kind)
{
    struct rooms *queue = &hall->thought_queues[kind];
    while (!TAILQ_EMPTY(queue) && hall->thinking[kind] < THINKERS && !hall->closing) {
        struct room *room = TAILQ_FIRST(queue);
        TAILQ_REMOVE(queue, room, in_queue);
        steward_think(room->steward);
    }
}

// An outside bot is given time to exit, which the event loop cannot wait for.
struct parting {
    struct disk_job job;
    struct computer *computer;
};

static void steward_see_off(struct disk_job *job)
{
    computer_free(CONTAINER_OF(job, struct parting, job)->computer);
}

static void steward_forget(struct disk_job *job)
{
    free(CONTAINER_OF(job, struct parting, job));
}

static void steward_dismiss_bot(struct steward *steward, uint8_t seat)
{
    struct room *room = steward->room;
    if (steward->computers[seat] == NULL)
        return;
    if (room->told.stage == TABLE_OVER)
        computer_finish(steward->computers[seat], &room->ledger.table);
    struct parting *parting = memory_allocate(1, sizeof *parting);
    *parting = (struct parting){{.work = steward_see_off, .done = steward_forget}, steward->computers[seat]};
    steward->computers[seat] = NULL;
    disk_submit(room->hall->disk, &parting->job);
}

static void steward_stand_down(struct steward *steward)
{
    struct hall *hall = steward->room->hall;
    enum duty duty = steward->duty;
    steward->duty = DUTY_NONE;
    event_del(steward->event);
    if (duty == DUTY_QUEUED)
        TAILQ_REMOVE(&hall->thought_queues[steward->kind], steward->room, in_queue);
    if (duty != DUTY_THINKING)
        return;
    if (!steward_hire(steward).outside) {
        computer_free(steward->computers[steward->seat]);
        steward->computers[steward->seat] = NULL;
    }
    hall->thinking[steward->kind]--;
    steward_serve_queue(hall, steward->kind);
}

// The house plays on for it. If even that fails, the system is out of threads, and it tries again in a while.
static void steward_fail(struct steward *steward, const struct error *cause)
{
    bool again = (steward->failed >> steward->seat & 1) != 0;
    if (!again) {
        fprintf(stderr, "bones: table %s, seat %d: %s\n", steward->room->id.text, steward->seat + 1, cause->text);
        herald_chat(steward->room, "* The computer at seat %d failed, so " HOUSE_PLAYER " plays on for it.",
                    steward->seat + 1);
    }
    steward_stand_down(steward);
    steward_dismiss_bot(steward, steward->seat);
    steward->failed |= (uint8_t)(1U << steward->seat);
    steward_sleep(steward, again ? 1000 : 0);
}

static void steward_listen(struct steward *steward)
{
    struct computer *computer = steward->computers[steward->seat];
    struct error error = {"it cannot be started"};
    enum computer_answer answer =
        computer != NULL ? computer_answer(computer, &steward->move, &error) : COMPUTER_FAILED;
    if (answer == COMPUTER_THINKING) {
        steward_await_answer(steward);
    } else if (answer == COMPUTER_FAILED) {
        steward_fail(steward, &error);
    } else {
        int64_t taken_ms = clock_now_ms() - steward->began_ms;
        int32_t *longest_ms = &steward->longest_ms[steward->seat];
        *longest_ms = (int32_t)MIN(MAX(*longest_ms, taken_ms), MOST_LEARNED_PACE_MS);
        steward_stand_down(steward);
        steward->duty = DUTY_PAUSING;
        steward_sleep(steward, steward->pace_ms - taken_ms);
    }
}

static void steward_call_time(struct steward *steward)
{
    struct room *room = steward->room;
    steward->duty = DUTY_NONE;
    room->overdue |= (uint8_t)(1U << steward->seat);
    if (room->ledger.terms.timer_seconds > 0)
        dealer_stand_in(room);
    else
        herald_update(room);
}

static void steward_ring(evutil_socket_t fd, short what, void *argument)
{
    (void)fd, (void)what;
    struct steward *steward = argument;
    struct error error;
    if (steward->duty == DUTY_NONE || steward->room->hall->closing)
        steward_update(steward);
    else if (steward->duty == DUTY_TIMING)
        steward_call_time(steward);
    else if (steward->duty == DUTY_THINKING)
        steward_listen(steward);
    else if (!dealer_move(steward->room, steward->seat, steward->move, &error))
        steward_fail(steward, &error);
}

// With nobody at the table no timer runs and nobody stands in, so a match waits rather than plays itself out.
static enum duty steward_due(const struct room *room)
{
    uint8_t seat = room->told.turn;
    if (seat == NO_SEAT || !dealer_is_settled(room))
        return DUTY_NONE;
    if (!person_exists(&room->ledger.people[seat]))
        return DUTY_QUEUED;
    if (room_present(room) == 0)
        return DUTY_NONE;
    return (room->ledger.stand_ins >> seat & 1) != 0 || room->covered == seat ? DUTY_QUEUED : DUTY_TIMING;
}

static void steward_dismiss_all(struct steward *steward)
{
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        steward_dismiss_bot(steward, seat);
    steward->failed = 0;
}

void steward_update(struct steward *steward)
{
    struct room *room = steward->room;
    enum duty due = steward_due(room);
    if (due != DUTY_NONE && due == MIN(steward->duty, DUTY_QUEUED) && moment_equals(steward->moment, room->told.moment))
        return;
    steward_stand_down(steward);
    if (room->told.stage == TABLE_OVER)
        steward_dismiss_all(steward);
    steward->duty = due;
    steward->moment = room->told.moment;
    steward->seat = room->told.turn;
    if (due == DUTY_TIMING) {
        int32_t seconds = room->ledger.terms.timer_seconds;
        steward_sleep(steward, (int64_t)(seconds > 0 ? seconds : OVERDUE_SECONDS) * 1000);
    } else if (due == DUTY_QUEUED) {
        steward->kind = steward_hire(steward).kind;
        TAILQ_INSERT_TAIL(&room->hall->thought_queues[steward->kind], room, in_queue);
        steward_serve_queue(room->hall, steward->kind);
    }
}

struct steward *steward_new(struct room *room)
{
    struct steward *steward = memory_allocate(1, sizeof *steward);
    steward->room = room;
    steward->event = evtimer_new(room->hall->base, steward_ring, steward);
    return steward;
}

void steward_free(struct steward *steward)
{
    steward_stand_down(steward);
    steward_dismiss_all(steward);
    event_free(steward->event);
    free(steward);
}
