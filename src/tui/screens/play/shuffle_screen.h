// The shuffle and the deal, as a screen over the play screen. Any key ends it.
#pragma once

#include "tui/widgets/screen.h"

struct screen *shuffle_screen_new(void);
