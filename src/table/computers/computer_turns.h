// The computers' turns at one table: who plays, the thinking, the pause before the move, and replacing a bot that
// fails. Nothing blocks, and no move is made here:
//
//     computer_turns_ask, then poll what computer_turns_watch names until computer_turns_pump has the move
//
// At a shared table a move is due a fixed time after the question, however soon the computer knew it, so that nobody
// can tell from the wait whether it had a choice.
#pragma once

#include "table/bot/bot.h"
#include "table/pace.h"
#include "table/table.h"

enum computer_stage { COMPUTER_IDLE, COMPUTER_THINKING, COMPUTER_PAUSING };

// How long a thought may take: next to no time, less than the pace, or as long as options or a bot please.
enum thought { THOUGHT_QUICK, THOUGHT_SEARCH, THOUGHT_UNBOUNDED, THOUGHT_COUNT };

enum computer_news {
    COMPUTER_NO_NEWS,
    COMPUTER_REPLACED, // it failed; the house player has been asked, and keeps the seat for this match
    COMPUTER_MOVES,    // and is idle again
};

struct computer_turns;

// `table` must outlive every call but computer_turns_free. A bot's process starts when it is first asked, and its
// standard error is thrown away.
struct computer_turns *computer_turns_new(const struct table *table, enum pacing pacing);

// Gives each bot a moment to exit.
void computer_turns_free(struct computer_turns *turns);

enum computer_stage computer_turns_stage(const struct computer_turns *turns);

// What computer_turns_ask would start now.
enum thought computer_turns_thought(const struct computer_turns *turns);

// Asks for the move of the seat to play, and drops any earlier question. The house player stands in for a person.
void computer_turns_ask(struct computer_turns *turns, enum speed speed);
void computer_turns_cancel(struct computer_turns *turns);

// Each changes when the move that was asked for is due: at once, or a whole pause from now.
void computer_turns_hurry(struct computer_turns *turns);
void computer_turns_pause_again(struct computer_turns *turns, enum speed speed);

// Fills in one descriptor to poll (-1 for none), and returns the longest wait before the next pump, or -1.
int computer_turns_watch(const struct computer_turns *turns, struct pollfd *watched);

// A call that ends the thinking brings no move yet, so a caller can hold a move back by not pumping in the pause.
enum computer_news computer_turns_pump(struct computer_turns *turns, struct move *move, struct error *cause);

// Lets the bots see how the match ended. In a rematch every seat has its own player again.
void computer_turns_finish(struct computer_turns *turns);

// Hands over a seat's bot, or NULL, for a caller that cannot wait for bot_free on this thread. Only while idle.
struct bot *computer_turns_take_bot(struct computer_turns *turns, uint8_t seat);
