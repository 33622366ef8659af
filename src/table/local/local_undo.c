// Undo and redo. They stay within a round, so that no deal is ever made twice.
#include "table/local/local_table.h"

#include <string.h>

static bool local_has_choice(const struct referee *referee, uint8_t seat)
{
    if (referee->position.phase != PHASE_PLAYING || referee->position.turn != seat)
        return false;
    struct move_list legal;
    referee_moves(referee, &legal);
    return legal.count > 1;
}

int local_undo_point(const struct local *local)
{
    const struct table *table = &local->table;
    if (__builtin_popcount(header_humans(&table->header)) != 1 || table_position(table)->phase == PHASE_OVER ||
        local->link.scene.is_contest)
        return -1;
    struct referee referee = {.position = table->before};
    referee_deal(&referee, &table->sealed.deal);
    int point = -1;
    for (int i = 0; i < table->history.count; i++) {
        if (local_has_choice(&referee, local->viewer))
            point = i;
        referee_move(&referee, referee_recall(&table->referee, table->history.turns[i].move));
    }
    return point;
}

void local_undo(struct local *local)
{
    const struct history *history = &local->table.history;
    if (history->count > local->redo_count) {
        local->redo_count = history->count;
        for (uint16_t i = 0; i < history->count; i++) {
            local->redo[i] = history->turns[i];
            local->redo[i].move = referee_recall(&local->table.referee, history->turns[i].move);
        }
    }
    table_rewind(&local->table, (uint16_t)local_undo_point(local));
}

void local_redo(struct local *local)
{
    struct table *table = &local->table;
    do {
        struct turn turn = local->redo[table->history.count];
        if (!table_take_turn(table, turn, NULL))
            return;
    } while (table->history.count < local->redo_count && !local_has_choice(&table->referee, local->viewer));
}
