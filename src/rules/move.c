#include "rules/move.h"

#include <stdio.h>
#include <string.h>

int move_list_find(const struct move_list *list, struct move move)
{
    if (move.kind == MOVE_PLAY && move.end == NO_END)
        move.near = bone_high(move.bone);
    for (int i = 0; i < list->count; i++)
        if (move_equals(list->moves[i], move))
            return i;
    return -1;
}

struct end_text end_name(const struct rules *rules, uint8_t end)
{
    if (rules->family == FAMILY_TRAIN)
        return (struct end_text){{(char)(end == rules->players ? 'm' : '1' + end)}};
    if (end < 26)
        return (struct end_text){{(char)('a' + end)}};
    return (struct end_text){{'a', (char)('a' + end - 26)}};
}

uint8_t end_find(const struct rules *rules, const char *name)
{
    int count = MAX_ENDS;
    if (rules->family == FAMILY_TRAIN)
        count = rules->players + 1;
    else if (rules->family == FAMILY_LINE)
        count = rules->spinner ? 4 : 2;
    for (int end = 0; end < count; end++)
        if (strcasecmp(name, end_name(rules, (uint8_t)end).text) == 0)
            return (uint8_t)end;
    return NO_END;
}

struct move_text move_name(const struct rules *rules, struct move move)
{
    static const struct move_text plain[] = {[MOVE_DRAW] = {"draw"}, [MOVE_PASS] = {"pass"}, [MOVE_STOP] = {"stop"}};
    struct move_text name = plain[move.kind];
    if (move.kind == MOVE_PLAY)
        snprintf(name.text, sizeof name.text, "play %u-%u%s%s", move.near, move_far(move),
                 move.end == NO_END ? "" : " ", move.end == NO_END ? "" : end_name(rules, move.end).text);
    return name;
}
