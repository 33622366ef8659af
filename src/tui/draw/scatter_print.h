// A scattered set, as text on standard output.
#pragma once

#include "collide/scatter.h"

void scatter_print(const struct scatter *scatter);
