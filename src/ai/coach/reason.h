// Says in words what matters most about a move. Every clause is a fact that the seat could check, never a guess.
#pragma once

#include "ai/coach/coach.h"
#include "rules/knowledge.h"

void reason_for(const struct view *view, const struct knowledge *knowledge, struct move move,
                char reason[static REASON_SIZE]);
