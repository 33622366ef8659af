// The long soak: tool_soak [ROUNDS], a million unless given.
#include "base/user_text.h"
#include "table/soak.h"

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    struct error error;
    int64_t wanted = 1000000, rounds = 0;
    if (argc > 1 && !text_to_number(argv[1], "ROUNDS", 1, INT64_MAX / 2, &wanted, &error))
        errx(2, "%s", error.text);
    uint64_t seed = 0;
    for (; rounds < wanted; seed++) {
        int32_t played = soak_match(seed, &error);
        if (played == 0)
            errx(EXIT_FAILURE, "seed %" PRIu64 ": %s", seed, error.text);
        rounds += played;
    }
    printf("%" PRId64 " rounds in %" PRIu64 " matches, with no fault\n", rounds, seed);
    return EXIT_SUCCESS;
}
