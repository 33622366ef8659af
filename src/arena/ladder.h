// Different runs of one game, pooled into one list of players by Elo.
#pragma once

#include "arena/merge.h"

#include <stdio.h>

// It prints nothing if the runs cannot be pooled.
bool ladder_print(FILE *stream, const struct merge *merge, bool json, struct error *error);
