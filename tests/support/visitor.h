// Guests with real keys, invited by the program into the test's own .ssh/authorized_keys.
#pragma once

// Makes the key pair NAME and NAME.pub, unless it is there.
void make_key(const char *name);

// Invites NAME with the key of that name. Returns the command that sshd would give the shell, which lasts until the
// test ends.
const char *invite(const char *name);
