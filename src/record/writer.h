// Writes a whole record, with every rule's value and every claim but `legal`. censor.h makes views of it.
#pragma once

#include "match/record.h"

// The lines that open a file which the program writes.
#define RECORD_PREAMBLE "bones 1\nnote " NOTE_WRITER " bones\n"

// From "game" to the last line before the first round.
void write_header(struct buffer *text, const struct header *header);

// From "round" to "lead". `opening` is the position just dealt.
void write_deal(struct buffer *text, const struct position *opening, const struct sealed_deal *sealed);

// A move and all that it brought about. `after` has just made it.
void write_turn(struct buffer *text, struct turn turn, const struct referee *after, const struct sealed_deal *sealed);

// The line "legal MOVE, MOVE, ...".
void write_legal(struct buffer *text, const struct rules *rules, const struct move_list *legal);
