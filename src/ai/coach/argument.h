// Chooses, from the facts about a move, those that argue for its verdict.
#pragma once

#include "ai/facts/reason.h"

enum verdict { VERDICT_FOR, VERDICT_MIXED, VERDICT_AGAINST };

// `facts` are of the move and `other` of the one that it is held against: the best, or for the best a worse one. With
// no choice to explain, `other` is NULL and the first facts are kept.
struct reasons argument_make(const struct view *view, struct move move, enum verdict verdict,
                             const struct reasons *facts, const struct reasons *other);

// 1 if a reason speaks for the move, -1 if against it, and 0 if it only informs.
int argument_side(const struct view *view, struct move move, struct reason reason);
