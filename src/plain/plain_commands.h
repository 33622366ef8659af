// What can be typed during play in plain mode.
#pragma once

#include "plain/plain_state.h"

// Whether the line is a move, or a command that is only for one's own turn.
bool plain_commands_need_turn(const char *line);

void plain_commands_obey(struct plain *plain, char *line);
