// Parts of the families' tables that more than one has.
#pragma once

#include "text/family_text.h"

// Where ends go by letters.
struct phrase lettered_played(const struct naming *naming, const struct rules *rules, struct turn turn);
struct phrase lettered_passed(const struct naming *naming, uint8_t seat);
struct phrase lettered_play(const struct naming *naming, const struct rules *rules, struct turn turn);
struct phrase lettered_place(const struct rules *rules, uint8_t end);
void lettered_table(const struct naming *naming, const struct position *position, struct buffer *text);

// Round an engine. A family explains its own ways between these two.
void engine_explain_playing(const struct rules *rules, struct buffer *text);
void engine_explain_winning(const struct rules *rules, struct buffer *text);
void engine_worth(const struct naming *naming, const struct position *position, struct buffer *text);
