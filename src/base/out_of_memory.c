#include "base/memory.h"

#include <err.h>
#include <stdlib.h>

// Every move is already saved.
void memory_run_out(void)
{
    errx(EXIT_FAILURE, "out of memory");
}
