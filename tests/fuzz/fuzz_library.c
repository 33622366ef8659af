// The library's text: a game and its rules on the first line, a move on the second, and lines to follow after that.
#include "fuzz/fuzz.h"

#include <bones.h>

static void use(bones_match *match, bones_match *guess, const char *move)
{
    static float values[16384];
    const int *moves;
    int seat = bones_turn(match), found = bones_move_find(match, move);
    REQUIRE(found < 0 || bones_move_name(match, found) != NULL, move);
    bones_record(match);
    if (bones_moves(match, &moves) == 0)
        return;
    REQUIRE(bones_state(match, seat) != NULL && bones_observe(match, seat, values, COUNT_OF(values)) > 0,
            bones_error(match));
    if (bones_guess(guess, match, seat, 1) == 0)
        REQUIRE(bones_move(guess, moves[0]) == 0 && bones_play_out(guess, "random", 1) == 0, bones_error(guess));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bones_match *match = bones_new(), *guess = bones_new();
    char *text = fuzz_text(data, size), *rest = text;
    const char *game = strsep(&rest, "\n"), *move = rest != NULL ? strsep(&rest, "\n") : "";
    if (bones_start(match, game, 1) == 0)
        use(match, guess, move);
    if (rest != NULL && bones_follow(match, rest) == 0)
        use(match, guess, move);
    fuzz_require_safe(bones_error(match));
    bones_free(match);
    bones_free(guess);
    free(text);
    return 0;
}
