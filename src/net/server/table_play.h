// The match at a shared table.
#pragma once

#include "net/server/shared_table.h"

// Starts play. Open seats are taken away if the game allows, unless `fill` gives them all to computers.
void table_play_start(struct shared_table *shared, bool fill);
bool table_play_move(struct shared_table *shared, uint8_t seat, struct move move, struct error *error);
void table_play_continue(struct shared_table *shared, struct moment moment);
void table_play_rematch(struct shared_table *shared, struct moment moment, const struct person *asker);
void table_play_keep_order(struct shared_table *shared, uint8_t seat, const struct hand_order *order);
void table_play_stand_in(struct shared_table *shared);
