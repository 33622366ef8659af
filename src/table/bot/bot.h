// An outside program at one seat, spoken to by the bot protocol. It is sent only the seat's view. Its process is
// started when first needed, and again after a fault. Only bot_free waits for it.
#pragma once

#include "table/bot/bot_reply.h"
#include "table/table.h"

#include <poll.h>

enum { BOT_MOVE_MS = 1000 }; // the usual clock

struct bot;

// With `quiet`, the bot's standard error is thrown away.
struct bot *bot_new(const char *command, int32_t move_ms, bool quiet);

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
// cannot start a process, which is not the bot's fault.
bool bot_greet(struct bot *bot, struct error *error);
bool bot_ask(struct bot *bot, const struct table *table, struct error *error);

bool bot_is_asked(const struct bot *bot);

// What to poll while a question is open. Returns the longest wait before bot_poll is due.
int bot_watch(const struct bot *bot, struct pollfd *watched);

// After a fault, which `error` describes, the process is gone.
struct bot_reply bot_poll(struct bot *bot, struct error *error);

// Sends what the bot has not yet seen of a match that has ended.
void bot_finish(struct bot *bot, const struct table *table);
