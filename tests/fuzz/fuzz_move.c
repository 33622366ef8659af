// A typed move: whatever is taken must be legal.
#include "fuzz/positions.h"
#include "record/typed_move.h"
#include "text/refusal_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < POSITION_BYTES)
        return 0;
    struct position position;
    struct bone_set hand = positions_choose(data, &position);
    char *line = fuzz_text(data + POSITION_BYTES, size - POSITION_BYTES);
    struct move move;
    struct error error = {""};
    struct header header = {.rules = position.rules, .seats = {{.name = "North"}, {.name = "Left"}}};
    if (typed_own_move(line, &(struct move_context){&header, &position, position.turn}, &move, &error) &&
        move_check(&position, hand, &move, &error))
        positions_require_legal(&position, hand, move);
    else
        fuzz_require_reason(&error);
    free(line);
    return 0;
}
