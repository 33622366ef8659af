// What plain mode says about a match. Each adds whole lines.
#pragma once

#include "table/game_model.h"

void plain_words_news(const struct game_model *game, const struct game_news *news, struct buffer *text);

// The open ends, the others' bone counts, the scores and the hand.
void plain_words_position(const struct game_model *game, struct buffer *text);

// This person's longest train, where that is planned for them. Returns its length.
uint8_t plain_words_plan(const struct game_model *game, uint8_t bones[static MAX_BONES]);

// The legal moves, numbered, with what each scores.
void plain_words_moves(const struct game_model *game, struct buffer *text);

// Every move of a record, and its scores.
void plain_words_replay(const struct reader *reader, struct buffer *text);
