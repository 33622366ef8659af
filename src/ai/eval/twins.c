#include "ai/eval/twins.h"

static uint8_t twins_first_end(const struct position *position, uint8_t end)
{
    return end == 0 || end == NO_END ? end : position_first_twin(position, end);
}

void twins_drop(const struct position *position, struct move_list *list)
{
    uint8_t end = 0;
    bool is_twin = false;
    uint16_t kept = 0;
    for (uint16_t i = 0; i < list->count; i++) {
        if (list->moves[i].end != end) {
            end = list->moves[i].end;
            is_twin = twins_first_end(position, end) != end;
        }
        list->moves[kept] = list->moves[i];
        kept = (uint16_t)(kept + !is_twin);
    }
    list->count = kept;
}

int twins_find(const struct position *position, const struct move_list *list, struct move move)
{
    move.end = twins_first_end(position, move.end);
    return move_list_find(list, move);
}
