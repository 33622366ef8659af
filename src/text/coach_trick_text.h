// The part of coach_text.h that is for a game of tricks.
#pragma once

#include "ai/facts/reason.h"
#include "text/naming.h"

struct phrase coach_trick_reason(const struct naming *naming, struct reason reason);
