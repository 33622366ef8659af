#include "table/bot/bot.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "record/censor.h"
#include "record/state.h"
#include "record/writer.h"
#include "table/bot/bot_process.h"

#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include <unistd.h>

enum {

    QUIT_MS = 1000,       // for a bot to exit when told to
    EXIT_MS = 500,        // for the exit status of one that has closed a pipe
    FULL_PIPE_MS = 10,    // how often to listen while waiting to write
    MAX_HEARD = 1U << 20, // bytes in answer to one question
    STOP_CHECK_MS = 50,
    EAGER_NS = 2000000, // for so long, a bot that is to read is looked at without a pause
};

const struct bot_clock bot_usual_clock = {.start_ms = BOT_START_MS, .move_ms = BOT_MOVE_MS};

struct bot {
    char *command;
    struct bot_clock clock;
    bool quiet;
    uint32_t random;

    struct bot_process process;
    bool ready, dismissed;
    enum closed_pipe { CLOSED_NONE, CLOSED_INPUT, CLOSED_OUTPUT } closed; // by the bot
    struct censor censor;
    struct buffer unsent, heard;
    size_t heard_count; // since the question was put
    int64_t deadline_ms;

    struct bot_question question;
    struct buffer held; // a question's lines, until the bot is ready, so that starting up is not on its clock
    struct bot_words words;
    bool nudged; // it has read a match's last lines, and has been sent one more
    int64_t eager_until_ns;
};

struct bot *bot_new(const char *command, struct bot_clock clock, bool quiet)
{
    struct bot *bot = memory_allocate(1, sizeof *bot);
    *bot = (struct bot){.command = memory_copy_text(command), .clock = clock, .quiet = quiet};
    return bot;
}

void bot_begin(struct bot *bot, uint8_t seat, uint32_t random)
{
    censor_free(&bot->censor);
    bot->censor = (struct censor){.seat = seat, .random = &bot->random};
    bot->random = random;
}

void bot_stop(struct bot *bot)
{
    bot_process_stop(&bot->process);
    bot->ready = bot->dismissed = false;
    bot->closed = CLOSED_NONE;
    bot->question.asked = ASKED_NOTHING;
    buffer_free(&bot->unsent);
    buffer_free(&bot->heard);
    buffer_free(&bot->held);
    bot_begin(bot, bot->censor.seat, bot->random);
}

// A crash closes the pipes too, so the verdict waits a moment for an exit status.
static void bot_note_closed(struct bot *bot, enum closed_pipe which)
{
    if (bot->closed != CLOSED_NONE)
        return;
    bot->closed = which;
    bot->deadline_ms = clock_now_ms() + EXIT_MS;
}

static void bot_send(struct bot *bot)
{
    if (bot->unsent.length == 0 || bot->closed != CLOSED_NONE)
        return;
    ssize_t sent = write(bot->process.input, bot->unsent.bytes, bot->unsent.length);
    if (sent >= 0)
        buffer_consume(&bot->unsent, (size_t)sent);
    else if (errno != EAGAIN && errno != EINTR)
        bot_note_closed(bot, CLOSED_INPUT);
}

void bot_dismiss(struct bot *bot)
{
    if (bot->process.supervisor == 0 || bot->dismissed)
        return;
    buffer_add(&bot->unsent, "quit\n");
    bot_send(bot);
    bot_process_close_input(&bot->process);
    bot->dismissed = true;
    bot->deadline_ms = clock_now_ms() + (bot->question.asked == ASKED_NOTHING ? QUIT_MS : 0);
}

void bot_free(struct bot *bot)
{
    if (bot == NULL)
        return;
    bot_dismiss(bot);
    if (bot->dismissed)
        poll(&(struct pollfd){.fd = bot->process.lifeline, .events = POLLIN}, 1, clock_until(bot->deadline_ms));
    bot_stop(bot);
    buffer_free(&bot->words.comments);
    free(bot->command);
    free(bot);
}

static void bot_start_clock(struct bot *bot, int32_t ms)
{
    bot->heard_count = 0;
    if (bot->closed == CLOSED_NONE)
        bot->deadline_ms = clock_now_ms() + ms;
    bot_send(bot);
}

bool bot_greet(struct bot *bot, struct error *error)
{
    if (bot->process.supervisor == 0) {
        if (!bot_process_start(&bot->process, bot->command, bot->quiet, error))
            return false;
        buffer_add(&bot->unsent, RECORD_VERSION_LINE);
        bot_start_clock(bot, bot->clock.start_ms);
    }
    bot->question.asked = ASKED_READY;
    return true;
}

static void bot_catch_up(struct bot *bot, const struct buffer *text, struct buffer *lines)
{
    censor_catch_up(&bot->censor, buffer_text(text), text->length, lines);
}

static void bot_put_question(struct bot *bot)
{
    buffer_add_bytes(&bot->unsent, bot->held.bytes, bot->held.length);
    buffer_truncate(&bot->held, 0);
    buffer_truncate(&bot->words.comments, 0);
    bot_start_clock(bot, bot->clock.move_ms + bot->clock.margin_ms);
}

bool bot_ask(struct bot *bot, const struct buffer *text, const struct view *view, struct error *error)
{
    if (!bot_greet(bot, error))
        return false;
    bot->question = (struct bot_question){ASKED_MOVE, *view->position, view->hand};
    bot_catch_up(bot, text, &bot->held);
    write_question(&bot->held, view, bot->clock.move_ms);
    if (bot->ready)
        bot_put_question(bot);
    return true;
}

bool bot_is_asked(const struct bot *bot)
{
    return bot->question.asked != ASKED_NOTHING;
}

const struct bot_words *bot_words(const struct bot *bot)
{
    return &bot->words;
}

void bot_finish(struct bot *bot, const struct buffer *text)
{
    if (!bot->ready)
        return;
    bot_catch_up(bot, text, &bot->unsent);
    bot_send(bot);
}

void bot_confirm(struct bot *bot)
{
    if (!bot->ready)
        return;
    bot->question.asked = ASKED_TO_READ;
    bot->nudged = false;
    bot->eager_until_ns = clock_now_ns() + EAGER_NS;
    bot_start_clock(bot, bot->clock.start_ms);
}

// The protocol has no question for this. But a bot that comes back for one more line has dealt with those before it.
static bool bot_has_read(struct bot *bot)
{
    if (bot->closed != CLOSED_NONE || bot->unsent.length > 0 || bot_process_unread(&bot->process) > 0)
        return false;
    if (bot->nudged)
        return true;
    bot->nudged = true;
    write_note(&bot->unsent, "over");
    bot_send(bot);
    return bot_has_read(bot);
}

int bot_watch(const struct bot *bot, struct pollfd *watched)
{
    int wait = clock_until(bot->deadline_ms);
    if (bot->closed != CLOSED_NONE) {
        *watched = (struct pollfd){.fd = bot->process.lifeline, .events = POLLIN};
    } else if (bot->unsent.length > 0) {
        *watched = (struct pollfd){.fd = bot->process.input, .events = POLLOUT};
        wait = clock_sooner(wait, FULL_PIPE_MS);
    } else {
        *watched = (struct pollfd){.fd = bot->process.output, .events = POLLIN};
        if (bot->question.asked == ASKED_TO_READ) // nothing wakes the writer of a pipe that has been emptied
            wait = clock_now_ns() < bot->eager_until_ns ? 0 : 1;
    }
    return wait;
}

// Returns whether there was anything to hear.
static bool bot_hear(struct bot *bot)
{
    char block[16384];
    ssize_t length = read(bot->process.output, block, sizeof block);
    if (length > 0) {
        buffer_add_bytes(&bot->heard, block, (size_t)length);
        bot->heard_count += (size_t)length;
    } else if (length == 0 || (errno != EAGAIN && errno != EINTR)) {
        bot_note_closed(bot, CLOSED_OUTPUT);
    }
    return length > 0;
}

static struct bot_reply bot_listen(struct bot *bot, struct error *error)
{
    static const struct bot_question greeting = {.asked = ASKED_READY};
    const struct bot_question *question = bot->ready ? &bot->question : &greeting;
    bool may_answer = question->asked != ASKED_MOVE || bot->unsent.length == 0; // once the whole question is sent
    do {
        struct bot_reply reply =
            may_answer ? bot_reply_take(&bot->heard, question, &bot->words, error) : (struct bot_reply){0};
        if (reply.answered || reply.fault != FAULT_NONE)
            return reply;
        if (bot->heard_count > MAX_HEARD) {
            error_set(error, "it wrote more than %u MiB without answering", MAX_HEARD >> 20);
            return (struct bot_reply){.fault = FAULT_FLOOD};
        }
    } while (bot_hear(bot));
    return (struct bot_reply){0};
}

static void bot_describe_delay(const struct bot *bot, struct error *error)
{
    bool unended = bot->heard.length > 0;
    if (!bot->ready)
        error_set(error,
                  unended ? N_("it did not say \"ready\" within %d ms; its last line has no newline")
                          : N_("it did not say \"ready\" within %d ms; does it flush its output?"),
                  bot->clock.start_ms);
    else if (bot->question.asked == ASKED_TO_READ || bot->unsent.length > 0)
        error_set(error, "it did not read its input within %d ms",
                  bot->question.asked == ASKED_MOVE ? bot->clock.move_ms : bot->clock.start_ms);
    else
        error_set(error,
                  unended ? N_("it did not answer within %d ms; its last line has no newline")
                          : N_("it did not answer within %d ms"),
                  bot->clock.move_ms);
}

// The fault, if any, of a bot that has not answered.
static enum fault bot_judge_silence(struct bot *bot, bool late, struct error *error)
{
    if (bot->closed != CLOSED_NONE && bot_process_exited(&bot->process, error))
        return FAULT_CRASH;
    if (!late || clock_until(bot->deadline_ms) > 0)
        return FAULT_NONE;
    // No write fails if the bot closed its input after the question was sent.
    if (bot->closed == CLOSED_NONE && poll(&(struct pollfd){.fd = bot->process.input}, 1, 0) > 0) {
        bot_note_closed(bot, CLOSED_INPUT);
        return FAULT_NONE;
    }
    if (bot->closed != CLOSED_NONE) {
        error_set(error,
                  bot->closed == CLOSED_INPUT ? N_("it closed its input pipe") : N_("it closed its output pipe"));
        return FAULT_CLOSED;
    }
    bot_describe_delay(bot, error);
    return FAULT_TIMEOUT;
}

struct bot_reply bot_poll(struct bot *bot, struct error *error)
{
    // The clock is read before the pipe, so a delay in this process never costs the bot a game.
    bool late = clock_until(bot->deadline_ms) == 0;
    bot_send(bot);
    struct bot_reply reply = {.answered = true};
    bool has_read = bot->question.asked == ASKED_TO_READ && bot_has_read(bot);
    if (bot->question.asked != ASKED_READY || !bot->ready)
        reply = bot_listen(bot, error);
    reply.answered |= has_read && reply.fault == FAULT_NONE;
    if (reply.answered && !bot->ready) {
        bot->ready = true;
        if (bot->question.asked == ASKED_MOVE) {
            bot_put_question(bot);
            return bot_poll(bot, error);
        }
    }
    if (reply.answered)
        bot->question.asked = ASKED_NOTHING;
    else if (reply.fault == FAULT_NONE)
        reply.fault = bot_judge_silence(bot, late, error);
    if (reply.fault != FAULT_NONE)
        bot_stop(bot);
    return reply;
}

struct bot_reply bot_await(struct bot *bot, const atomic_bool *stop, struct error *error)
{
    struct bot_reply reply = bot_poll(bot, error);
    while (bot_is_asked(bot) && (stop == NULL || !atomic_load(stop))) {
        struct pollfd watched;
        int wait = bot_watch(bot, &watched);
        if (wait == 0)
            sched_yield();
        poll(&watched, 1, clock_sooner(wait, STOP_CHECK_MS));
        reply = bot_poll(bot, error);
    }
    return reply;
}
