#include "table/computers/computer.h"

#include "ai/ai.h"
#include "base/memory.h"
#include "base/worker.h"
#include "table/bot/bot.h"

#include <stdlib.h>

struct computer {
    char *text;
    struct player player;
    struct worker worker;
    struct error failure; // empty if there is none

    struct bot *bot;   // NULL for a built-in player
    uint8_t seat;      // that the bot has taken, or NO_SEAT
    uint32_t revision; // of the table's text, as the bot knows it

    // A built-in player's question and its answer, which belong to the worker while it runs.
    struct position position;
    struct history history;
    struct view view;
    struct rng rng;
    struct move move;
};

struct computer *computer_new(const char *player, struct error *error)
{
    struct computer *computer = memory_allocate(1, sizeof *computer);
    computer->text = memory_copy_text(player);
    if (player_parse(computer->text, &computer->player, error)) {
        computer->seat = NO_SEAT;
        if (computer->player.kind == PLAYER_EXEC)
            computer->bot = bot_new(computer->player.command, BOT_MOVE_MS, true);
        if (computer->player.kind != PLAYER_HUMAN && computer->player.kind != PLAYER_ORACLE)
            return computer;
        error_set(error, "%s cannot play this seat; the oracle sees every bone, and is only for \"bones match\"",
                  player);
    }
    computer_free(computer);
    return NULL;
}

void computer_free(struct computer *computer)
{
    if (computer == NULL)
        return;
    computer_cancel(computer);
    bot_free(computer->bot);
    free(computer->text);
    free(computer);
}

static void computer_think(struct worker *worker)
{
    struct computer *computer = CONTAINER_OF(worker, struct computer, worker);
    struct move_list legal;
    position_moves(&computer->position, computer->view.hand, &legal);
    computer->move = ai_choose(&computer->player, &computer->view, &legal, &computer->rng, &worker->stop);
}

// After an undo the deal comes round again, and the old process could remember what it was shown.
static void computer_ask_bot(struct computer *computer, const struct table *table)
{
    uint8_t seat = table_position(table)->turn;
    if (computer->seat != seat || computer->revision != table->revision) {
        struct rng rng = table_rng(table);
        bot_stop(computer->bot);
        bot_begin(computer->bot, seat, bot_random(&rng));
        computer->seat = seat;
        computer->revision = table->revision;
    }
    bot_ask(computer->bot, table, &computer->failure);
}

void computer_ask(struct computer *computer, const struct table *table)
{
    computer_cancel(computer);
    if (computer->bot != NULL) {
        computer_ask_bot(computer, table);
        return;
    }
    computer->view = table_view(table, table_position(table)->turn);
    computer->position = *computer->view.position;
    computer->history = *computer->view.history;
    computer->view.position = &computer->position;
    computer->view.history = &computer->history;
    computer->rng = table_rng(table);
    worker_start(&computer->worker, computer_think, &computer->failure);
}

void computer_cancel(struct computer *computer)
{
    worker_cancel(&computer->worker);
    if (computer->bot != NULL && bot_is_asked(computer->bot))
        bot_stop(computer->bot); // its answer would be taken for the next question's
    computer->failure.text[0] = '\0';
}

void computer_finish(struct computer *computer, const struct table *table)
{
    computer_cancel(computer);
    if (computer->bot != NULL && computer->revision == table->revision)
        bot_finish(computer->bot, table);
}

int computer_watch(const struct computer *computer, struct pollfd *watched)
{
    if (computer->bot != NULL && bot_is_asked(computer->bot))
        return bot_watch(computer->bot, watched);
    *watched = (struct pollfd){.fd = worker_fd(&computer->worker), .events = POLLIN};
    return computer->failure.text[0] != '\0' ? 0 : -1;
}

enum computer_answer computer_answer(struct computer *computer, struct move *move, struct error *error)
{
    if (computer->failure.text[0] != '\0') {
        error_set(error, "%s", computer->failure.text);
        return COMPUTER_FAILED;
    }
    if (computer->bot != NULL && bot_is_asked(computer->bot)) {
        struct bot_reply reply = bot_poll(computer->bot, &computer->failure);
        if (reply.fault != FAULT_NONE)
            return computer_answer(computer, move, error);
        *move = reply.move;
        return reply.answered ? COMPUTER_MOVED : COMPUTER_THINKING;
    }
    if (!worker_collect(&computer->worker))
        return COMPUTER_THINKING;
    *move = computer->move;
    return COMPUTER_MOVED;
}
