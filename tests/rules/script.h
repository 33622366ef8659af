// Small positions written as records, so that each can be checked by hand.
#pragma once

#include "record/reader.h"

// Writes a record, or reads it. `text` has ';' for line ends and follows "bones 1". "rest" at the end of a boneyard
// line stands for every bone not yet dealt, highest first.
void script_write(const char *path, const char *text);
struct reader *script_read(const char *text, struct error *error);

// Fails the test unless the record is accepted, claims and all. Returns its last position.
struct position script_accept(const char *text);

// Fails the test unless the record is refused at its last line, with a message that holds `cause`.
void script_refuse(const char *text, const char *cause);
