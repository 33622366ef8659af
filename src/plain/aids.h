// The coach and the tracker in plain mode. Each says so instead if it is switched off.
#pragma once

#include "profile/settings.h"
#include "table/link.h"
#include "text/naming.h"

void aids_hint(const struct scene *scene, const struct settings *settings, const struct naming *naming,
               struct buffer *text);
void aids_tracker(const struct scene *scene, const struct settings *settings, const struct naming *naming,
                  struct buffer *text);
