// The most that the opening shuffle sends, over ten seeds of each set.
#include "tui/shuffle_cost.h"

#include <locale.h>
#include <stdio.h>

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    for (uint8_t set = 6; set <= 18; set += 3)
        for (int unicode = 1; unicode >= 0; unicode--) {
            struct shuffle_cost most = {0};
            for (uint64_t seed = 0; seed < 10; seed++) {
                struct shuffle_cost cost = shuffle_cost_measure(set, seed, unicode);
                if (cost.bytes > most.bytes)
                    most = cost;
            }
            printf("double-%-2u %s: %zu bytes in %d frames, over after %d ms\n", set, unicode ? "UTF-8" : "ASCII",
                   most.bytes, most.frames, most.ms);
        }
    return 0;
}
