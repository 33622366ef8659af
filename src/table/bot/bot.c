#include "table/bot/bot.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "record/censor.h"
#include "record/writer.h"
#include "table/bot/bot_process.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READY_MS = 10000,
    QUIT_MS = 1000,       // for a bot to exit when told to
    EXIT_MS = 500,        // for the exit status of one that has closed a pipe
    FULL_PIPE_MS = 10,    // how often to listen while waiting to write
    MAX_HEARD = 1U << 20, // bytes in answer to one question
};

struct bot {
    char *command;
    int32_t move_ms;
    bool quiet;
    uint32_t random;

    struct bot_process process;
    bool ready, dismissed;
    enum closed_pipe { CLOSED_NONE, CLOSED_INPUT, CLOSED_OUTPUT } closed; // by the bot
    struct censor censor;
    struct buffer unsent, heard;
    size_t heard_count; // since the question was put
    int64_t deadline_ms;

    enum { ASKED_NOTHING, ASKED_READY, ASKED_MOVE } asked;
    struct buffer question; // held back until the bot is ready, so that starting up is not on its clock
    struct position position;
    struct bone_set hand;
};

struct bot *bot_new(const char *command, int32_t move_ms, bool quiet)
{
    struct bot *bot = memory_allocate(1, sizeof *bot);
    *bot = (struct bot){.command = memory_copy_text(command), .move_ms = move_ms, .quiet = quiet};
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
    bot->asked = ASKED_NOTHING;
    buffer_free(&bot->unsent);
    buffer_free(&bot->heard);
    buffer_free(&bot->question);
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
    bot->deadline_ms = clock_now_ms() + (bot->asked == ASKED_NOTHING ? QUIT_MS : 0);
}

void bot_free(struct bot *bot)
{
    if (bot == NULL)
        return;
    bot_dismiss(bot);
    if (bot->dismissed)
        poll(&(struct pollfd){.fd = bot->process.lifeline, .events = POLLIN}, 1, clock_until(bot->deadline_ms));
    bot_stop(bot);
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
        bot_start_clock(bot, READY_MS);
    }
    bot->asked = ASKED_READY;
    return true;
}

static void bot_catch_up(struct bot *bot, const struct table *table, struct buffer *lines)
{
    censor_catch_up(&bot->censor, buffer_text(&table->text), table->text.length, lines);
}

static void bot_put_question(struct bot *bot)
{
    buffer_add_bytes(&bot->unsent, bot->question.bytes, bot->question.length);
    buffer_truncate(&bot->question, 0);
    bot_start_clock(bot, bot->move_ms);
}

bool bot_ask(struct bot *bot, const struct table *table, struct error *error)
{
    if (!bot_greet(bot, error))
        return false;
    struct view view = table_view(table, bot->censor.seat);
    bot->position = *view.position;
    bot->hand = view.hand;
    bot->asked = ASKED_MOVE;

    struct move_list legal;
    position_moves(view.position, view.hand, &legal);
    bot_catch_up(bot, table, &bot->question);
    write_legal(&bot->question, &view.position->rules, &legal);
    buffer_printf(&bot->question, "go %" PRId32 "\n", bot->move_ms);
    if (bot->ready)
        bot_put_question(bot);
    return true;
}

bool bot_is_asked(const struct bot *bot)
{
    return bot->asked != ASKED_NOTHING;
}

void bot_finish(struct bot *bot, const struct table *table)
{
    if (!bot->ready)
        return;
    bot_catch_up(bot, table, &bot->unsent);
    bot_send(bot);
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
    struct bot_question question = {bot->ready ? &bot->position : NULL, bot->hand};
    bool may_answer = !bot->ready || bot->unsent.length == 0; // a move counts once the whole question is sent
    do {
        struct bot_reply reply = may_answer ? bot_reply_take(&bot->heard, question, error) : (struct bot_reply){0};
        if (reply.answered || reply.fault != FAULT_NONE)
            return reply;
        if (bot->heard_count > MAX_HEARD) {
            error_set(error, "it wrote more than %u MiB without answering", MAX_HEARD >> 20);
            return (struct bot_reply){.fault = FAULT_FLOOD};
        }
    } while (bot_hear(bot));
    return (struct bot_reply){0};
}

static void bot_describe_exit(int status, struct error *error)
{
    // The shell reports a command that it cannot find or run, or that a signal killed, by its own exit status.
    enum { CANNOT_RUN = 126, NOT_FOUND = 127, SIGNALLED = 128 };
    int code = WIFSIGNALED(status) ? SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status);
    if (code > SIGNALLED && code < SIGNALLED + NSIG)
        error_set(error, "it was killed by signal %d", code - SIGNALLED);
    else if (code == NOT_FOUND)
        error_set(error, "it exited with status %d (command not found)", code);
    else if (code == CANNOT_RUN)
        error_set(error, "it exited with status %d (cannot be run; is it executable?)", code);
    else
        error_set(error, "it exited with status %d", code);
}

// The fault, if any, of a bot that has not answered.
static enum fault bot_judge_silence(struct bot *bot, bool late, struct error *error)
{
    int status = 0;
    if (bot->closed != CLOSED_NONE && bot_process_exited(&bot->process, &status)) {
        bot_describe_exit(status, error);
        return FAULT_CRASH;
    }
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
    bool unended = bot->heard.length > 0;
    if (!bot->ready)
        error_set(error,
                  unended ? N_("it did not say \"ready\" within %d s; its last line has no newline")
                          : N_("it did not say \"ready\" within %d s; does it flush its output?"),
                  READY_MS / 1000);
    else if (bot->unsent.length > 0)
        error_set(error, "it did not read its input within %d ms", bot->move_ms);
    else
        error_set(error,
                  unended ? N_("it did not answer within %d ms; its last line has no newline")
                          : N_("it did not answer within %d ms"),
                  bot->move_ms);
    return FAULT_TIMEOUT;
}

struct bot_reply bot_poll(struct bot *bot, struct error *error)
{
    // The clock is read before the pipe, so a delay in this process never costs the bot a game.
    bool late = clock_until(bot->deadline_ms) == 0;
    bot_send(bot);
    struct bot_reply reply = {.answered = true};
    if (bot->asked == ASKED_MOVE || !bot->ready)
        reply = bot_listen(bot, error);
    if (reply.answered && !bot->ready) {
        bot->ready = true;
        if (bot->asked == ASKED_MOVE) {
            bot_put_question(bot);
            return bot_poll(bot, error);
        }
    }
    if (reply.answered)
        bot->asked = ASKED_NOTHING;
    else if (reply.fault == FAULT_NONE)
        reply.fault = bot_judge_silence(bot, late, error);
    if (reply.fault != FAULT_NONE)
        bot_stop(bot);
    return reply;
}
