// The table of a record, as text on standard output.
#pragma once

#include "layout/parts/picture.h"
#include "record/reader.h"

void table_print(const struct reader *reader, struct layout_size size);
