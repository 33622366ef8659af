// The test suite's sweep of the layout, for as many rounds as there is time for.
#include "layout/sweep.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    long long rounds = argc == 2 ? strtonum(argv[1], 1, INT32_MAX, NULL) : 0;
    if (rounds == 0) {
        fputs("usage: tool_layout_sweep ROUNDS\n", stderr);
        return 2;
    }
    long long faults = 0;
    for (long long seed = 0; seed < rounds; seed++) {
        struct buffer report = {0};
        faults += !sweep_round((uint64_t)seed, &report);
        fputs(buffer_text(&report), stdout);
        buffer_free(&report);
    }
    printf("%lld rounds, %lld with a broken guarantee\n", rounds, faults);
    return faults > 0;
}
