// Finds the public key in whatever a guest has sent: a .pub file, PuTTY's form, or a message that a mail program has
// wrapped or quoted. A key is known by how its digits begin, and its own lengths tell where it ends.
#pragma once

#include "net/guests/public_keys.h"

#include <stdio.h>

// The text must hold exactly one key, with no options. Its comment is dropped.
bool keys_read(FILE *stream, struct public_key *key, struct error *error);
// The same for a file, which may be "-". A failure names it.
bool keys_load(const char *path, struct public_key *key, struct error *error);
// The same for a file's name, or the text itself in place of one.
bool keys_take(const char *given, struct public_key *key, struct error *error);
