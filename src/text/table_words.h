// What the lobby, the waiting room and `bones tables` say of a shared table.
#pragma once

#include "base/buffer.h"
#include "match/table_status.h"
#include "text/phrase.h"

// Labels, or lists of them: "round 3, your turn"; "North, South (away), Wren (steady); 1 watching";
// "hand 5; 60 s a turn; no hints or tracker".
void table_words_stage(const struct table_status *table, struct buffer *text);
void table_words_seats(const struct table_status *table, struct buffer *text);
void table_words_terms(const struct table_status *table, struct buffer *text);

// "; 2 watching", to end such a list. Nothing if nobody watches.
void table_words_watchers(const struct table_status *table, struct buffer *text);

// All of those on one line, with the table's name, game and trouble.
void table_words_row(const struct table_status *table, struct buffer *text);

// "Waiting for 2 more."
struct phrase table_words_waiting(int open_seats);

// The time allowed for a turn: "none", "30 s", "2 min".
struct phrase timer_words(int32_t seconds);
