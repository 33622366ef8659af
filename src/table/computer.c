#include "table/computer.h"

#include "ai/ai.h"
#include "base/memory.h"
#include "base/worker.h"

#include <stdlib.h>

struct computer {
    char *text;
    struct player player;
    struct worker worker;
    struct error failure; // empty if there is none

    // The question and its answer, which belong to the worker while it runs.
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

void computer_ask(struct computer *computer, const struct table *table)
{
    computer_cancel(computer);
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
    computer->failure.text[0] = '\0';
}

int computer_watch(const struct computer *computer, struct pollfd *watched)
{
    *watched = (struct pollfd){.fd = worker_fd(&computer->worker), .events = POLLIN};
    return computer->failure.text[0] != '\0' ? 0 : -1;
}

enum computer_answer computer_answer(struct computer *computer, struct move *move, struct error *error)
{
    if (computer->failure.text[0] != '\0') {
        error_set(error, "%s", computer->failure.text);
        return COMPUTER_FAILED;
    }
    if (!worker_collect(&computer->worker))
        return COMPUTER_THINKING;
    *move = computer->move;
    return COMPUTER_MOVED;
}
