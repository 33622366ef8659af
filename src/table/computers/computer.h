// The computer at one seat of a table. It thinks in the background, from a copy of the seat's view.
#pragma once

#include "table/table.h"

#include <poll.h>

enum computer_answer { COMPUTER_THINKING, COMPUTER_MOVED, COMPUTER_FAILED };

struct computer;

// `player` is any player's text but a human's or the oracle's. A bot's process starts when it is first asked, and
// again when it is asked after a failure. Its standard error is thrown away.
struct computer *computer_new(const char *player, struct error *error);
void computer_free(struct computer *computer);

// Sets it thinking about the move of the seat to play, and drops any earlier question.
void computer_ask(struct computer *computer, const struct table *table);
void computer_cancel(struct computer *computer);

// Lets a bot see how its match ended. It does nothing for a built-in player, or a second time.
void computer_finish(struct computer *computer, const struct table *table);

// What to poll while it thinks. Returns the longest wait before computer_answer is due, or -1.
int computer_watch(const struct computer *computer, struct pollfd *watched);

// Never blocks. A failure names its cause.
enum computer_answer computer_answer(struct computer *computer, struct move *move, struct error *error);
