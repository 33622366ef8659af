// The menu in plain mode.
#pragma once

#include "profile/home.h"

enum plain_menu_choice { PLAIN_MENU_QUICK_GAME, PLAIN_MENU_RESUME, PLAIN_MENU_QUIT };

// It asks only if there is a match to resume.
enum plain_menu_choice plain_menu_ask(const struct home *home);
