// sshd runs the gate through the account's log-in shell, whose start-up files can give a guest something else instead.
#pragma once

#include "base/error.h"

// Runs a command through that shell as sshd would for a guest, on a terminal of its own. False, with what a guest would
// meet, unless the command runs and nothing else is printed.
bool login_shell_check(const char *shell, struct error *error);
