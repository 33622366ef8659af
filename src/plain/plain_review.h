// A review as text on standard output.
#pragma once

#include "ai/coach/review.h"

void plain_review_choices(const struct header *header, const struct review *review);
void plain_review_plot(const struct review *review, const struct header *header, uint8_t seat);

// Why a move is good or bad, as told to the seat whose move it is. It ends the line.
void plain_review_reasons(const struct header *header, uint8_t seat, const struct advised_move *advised);
