// An outside program at one seat, spoken to by the bot protocol. It is sent only the seat's view. Its process is
// started when first needed, and again after a fault. Only bot_await and bot_free wait for it.
#pragma once

#include "base/rng.h"
#include "rules/view.h"
#include "table/bot/bot_reply.h"

#include <poll.h>
#include <stdatomic.h>

enum { BOT_START_MS = 10000, BOT_MOVE_MS = 1000, MAX_BOT_MS = 86400000 };

struct bot_clock {
    int32_t start_ms;  // to say "ready", and to read a match's last lines
    int32_t move_ms;   // as it is told
    int32_t margin_ms; // by which a move may be late
};
extern const struct bot_clock bot_usual_clock;

struct bot;

// With `quiet`, the bot's standard error is thrown away.
struct bot *bot_new(const char *command, struct bot_clock clock, bool quiet);

// Tells the bot to quit. Many bots dismissed before any is freed take their leave at the same time.
void bot_dismiss(struct bot *bot);

// Gives a dismissed bot a moment to exit, and then kills it.
void bot_free(struct bot *bot);

// Kills the process. The next one is sent the match from its start.
void bot_stop(struct bot *bot);

// A seed that a bot in any language can hold: it is under 2^31.
static inline uint32_t bot_random(struct rng *rng)
{
    return (uint32_t)(rng_next(rng) >> 33);
}

// Seats the bot for a new match. `random` is the seed that it is offered for its own choices.
void bot_begin(struct bot *bot, uint8_t seat, uint32_t random);

// Each puts a question, which bot_poll follows up: is it ready, and what is its move? They fail only if this machine
// cannot start a process, which is not the bot's fault. `text` is the match's record so far, which is censored here.
bool bot_greet(struct bot *bot, struct error *error);
bool bot_ask(struct bot *bot, const struct buffer *text, const struct view *view, struct error *error);

bool bot_is_asked(const struct bot *bot);

// What to poll while a question is open. Returns the longest wait before bot_poll is due.
int bot_watch(const struct bot *bot, struct pollfd *watched);

// After a fault, which `error` describes, the process is gone.
struct bot_reply bot_poll(struct bot *bot, struct error *error);

// Polls until the open question is settled, or `*stop` is set. `stop` may be NULL.
struct bot_reply bot_await(struct bot *bot, const atomic_bool *stop, struct error *error);

// Its name, and its comments since it was last asked for a move. They outlast a fault.
const struct bot_words *bot_words(const struct bot *bot);

// Sends what the bot has not yet seen of a match that has ended.
void bot_finish(struct bot *bot, const struct buffer *text);

// After that, asks whether those lines have left it alive, so that a fault of theirs is not blamed on the next match.
// A bot with no process is asked nothing.
void bot_confirm(struct bot *bot);
