// A seat's view as one JSON object, for a bot that does not follow the moves. doc/bots.md has the keys.
#pragma once

#include "base/buffer.h"
#include "rules/view.h"

// It adds no newline.
void write_state(struct buffer *text, const struct view *view);

// What asks a bot for the move of a seat that is to play: the lines "state", "legal" and "go".
void write_question(struct buffer *text, const struct view *view, int32_t move_ms);
