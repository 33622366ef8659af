// Writes a whole record, with each rule that it must state and every claim but `legal`. censor.h makes views of it.
#pragma once

#include "match/playback.h"

// The lines that open a file which the program writes.
#define RECORD_VERSION_LINE "bones 1\n"
#define RECORD_WRITER_LINE "note " NOTE_WRITER " bones\n"
#define RECORD_PREAMBLE RECORD_VERSION_LINE RECORD_WRITER_LINE

// From "game" to the last line before the first round.
void write_header(struct buffer *text, const struct header *header);

// From "round" to "lead". `opening` is the position just dealt.
void write_deal(struct buffer *text, const struct position *opening, const struct sealed_deal *sealed);

// A move, as a history has it, and all that it brought about. `after` has just made it.
void write_turn(struct buffer *text, struct turn turn, const struct referee *after, const struct sealed_deal *sealed);

// A record's header, its first `round_count` rounds and `turn_count` turns of the last of them, with their remarks.
// Leaves `now` there. What a view hides is written "?", which is only fit for a censor at that view's seat.
void write_record(struct buffer *text, const struct record *record, size_t round_count, size_t turn_count,
                  struct playback *now);

// The word of the "end" line.
extern const char *const ending_words[ENDING_PASSED + 1];

// The line "legal MOVE, MOVE, ...".
void write_legal(struct buffer *text, const struct rules *rules, const struct move_list *legal);

// The line "note TEXT".
void write_note(struct buffer *text, const char *format, ...) PRINTF_LIKE(2);

// The note of how a seat has arranged the bones that it holds, and those bones alone, as notation_order reads them.
void write_order_note(struct buffer *text, uint8_t seat, const struct hand_order *order, struct bone_set held);
void write_order(struct buffer *text, const struct hand_order *order, struct bone_set held);
