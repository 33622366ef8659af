// Runs the clock of the turn on show. A computer queues for a thread, and a person is only ever timed.
#include "base/memory.h"
#include "net/server/tables.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    THINKERS = 8,               // of each kind at once
    OVERDUE_SECONDS = 60,
};

enum duty { DUTY_NONE, DUTY_TIMING, DUTY_QUEUED, DUTY_THINKING, DUTY_PAUSING };

struct steward {
    struct room *room;
    enum duty duty;
    struct moment moment; // that the duty is for
    uint8_t seat;
    struct event *event;
    enum thought kind;
    struct computer_turns *computers;
};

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
    int timeout_ms = computer_turns_watch(steward->computers, &watched);
    steward_wait(steward, watched, timeout_ms);
}

static void steward_think(struct steward *steward)
{
    steward->room->hall->thinking[steward->kind]++;
    steward->duty = DUTY_THINKING;
    computer_turns_ask(steward->computers, steward->room->ledger.terms.speed);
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
    struct bot *bot;
};

static void steward_see_off(struct disk_job *job)
{
    bot_free(CONTAINER_OF(job, struct parting, job)->bot);
}

static void steward_forget(struct disk_job *job)
{
    free(CONTAINER_OF(job, struct parting, job));
}

static void steward_dismiss_bot(struct steward *steward, uint8_t seat)
{
    struct bot *bot = computer_turns_take_bot(steward->computers, seat);
    if (bot == NULL)
        return;
    struct parting *parting = memory_allocate(1, sizeof *parting);
    *parting = (struct parting){{.work = steward_see_off, .done = steward_forget}, bot};
    disk_submit(steward->room->hall->disk, &parting->job);
}

static void steward_free_thread(struct steward *steward)
{
    steward->room->hall->thinking[steward->kind]--;
    steward_serve_queue(steward->room->hall, steward->kind);
}

static void steward_stand_down(struct steward *steward)
{
    enum duty duty = steward->duty;
    steward->duty = DUTY_NONE;
    event_del(steward->event);
    computer_turns_cancel(steward->computers);
    if (duty == DUTY_QUEUED)
        TAILQ_REMOVE(&steward->room->hall->thought_queues[steward->kind], steward->room, in_queue);
    if (duty == DUTY_THINKING)
        steward_free_thread(steward);
}

static void steward_listen(struct steward *steward)
{
    struct room *room = steward->room;
    struct move move;
    struct error cause;
    enum computer_news news = computer_turns_pump(steward->computers, &move, &cause);
    if (news == COMPUTER_MOVES) {
        dealer_move(room, steward->seat, move, NULL);
        return;
    }
    if (news == COMPUTER_REPLACED) {
        fprintf(stderr, "bones: table %s, seat %d: %s\n", room->id.text, steward->seat + 1, cause.text);
        herald_chat(room, "* The computer at seat %d failed, so %s plays on for it.", steward->seat + 1,
                    player_text(&house_player));
    }
    if (steward->duty == DUTY_THINKING && computer_turns_stage(steward->computers) == COMPUTER_PAUSING) {
        steward->duty = DUTY_PAUSING;
        steward_free_thread(steward);
    }
    steward_await_answer(steward);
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
    if (steward->duty == DUTY_NONE || steward->room->hall->closing)
        steward_update(steward);
    else if (steward->duty == DUTY_TIMING)
        steward_call_time(steward);
    else
        steward_listen(steward);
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
    if (steward->room->told.stage == TABLE_OVER)
        computer_turns_finish(steward->computers);
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++)
        steward_dismiss_bot(steward, seat);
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
        steward->kind = computer_turns_thought(steward->computers);
        TAILQ_INSERT_TAIL(&room->hall->thought_queues[steward->kind], room, in_queue);
        steward_serve_queue(room->hall, steward->kind);
    }
}

struct steward *steward_new(struct room *room)
{
    struct steward *steward = memory_allocate(1, sizeof *steward);
    steward->room = room;
    steward->computers = computer_turns_new(&room->ledger.table, PACING_SHARED);
    steward->event = evtimer_new(room->hall->base, steward_ring, steward);
    return steward;
}

void steward_free(struct steward *steward)
{
    steward_stand_down(steward);
    steward_dismiss_all(steward);
    computer_turns_free(steward->computers);
    event_free(steward->event);
    free(steward);
}
