// Parts of the families' tables that more than one has.
#pragma once

#include "text/family_text.h"

// "You and Wren scored 25.", where `points` is a number and may go on to say what for.
struct phrase side_scored(struct subject side, bool is_void, const char *points);

// Where ends go by letters.
struct phrase lettered_played(const struct naming *naming, const struct position *after, struct turn turn);
struct phrase lettered_passed(const struct naming *naming, uint8_t seat);
struct phrase lettered_play(const struct naming *naming, const struct rules *rules, struct turn turn);
struct phrase lettered_place(const struct rules *rules, uint8_t end);
void lettered_table(const struct naming *naming, const struct position *position, struct buffer *text);

// Round an engine. A family explains its own ways between these two.
void engine_explain_playing(const struct rules *rules, struct buffer *text);
void engine_explain_winning(const struct rules *rules, struct buffer *text);
struct phrase engine_aftermath(const struct naming *naming, const struct position *after);
// While a dealt engine is awaited.
struct phrase engine_laid(const struct naming *naming, struct turn turn);
struct phrase engine_duty(const struct view *view);
void engine_worth(const struct naming *naming, const struct position *position, struct buffer *text);
