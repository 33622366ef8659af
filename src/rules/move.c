#include "rules/move.h"

#include "rules/family.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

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
    if (rules_have_trains(rules))
        return (struct end_text){{(char)(end == rules->players ? 'm' : '1' + end)}};
    if (end < 26)
        return (struct end_text){{(char)('a' + end)}};
    return (struct end_text){{'a', (char)('a' + end - 26)}};
}

uint8_t rules_most_ends(const struct rules *rules)
{
    return family_of(rules)->most_ends(rules);
}

uint8_t end_find(const struct rules *rules, const char *name)
{
    for (int end = 0; end < rules_most_ends(rules); end++)
        if (strcasecmp(name, end_name(rules, (uint8_t)end).text) == 0)
            return (uint8_t)end;
    return NO_END;
}

struct bone_text move_bone_name(struct move move)
{
    struct bone_text name;
    snprintf(name.text, sizeof name.text, "%u-%u", move.near, move_far(move));
    return name;
}

struct move_text move_name(const struct rules *rules, struct move move)
{
    static const struct move_text plain[] = {[MOVE_DRAW] = {"draw"}, [MOVE_PASS] = {"pass"}, [MOVE_STOP] = {"stop"}};
    static const struct move_text contracts[] = {{"trump doubles"}, {"trump none"}, {"nello suit"}, {"nello high"},
                                                 {"nello low"},     {"sevens"},     {"nello"}};
    static const char *const styles[] = {[BID_PLAIN] = "", [BID_PLUNGE] = " plunge", [BID_SPLASH] = " splash"};
    struct move_text name;
    if (move.kind == MOVE_PLAY)
        snprintf(name.text, sizeof name.text, "play %s%s%s", move_bone_name(move).text, move.end == NO_END ? "" : " ",
                 move.end == NO_END ? "" : end_name(rules, move.end).text);
    else if (move.kind == MOVE_BID)
        snprintf(name.text, sizeof name.text, "bid %d%s", bid_points(move.call), styles[move.style]);
    else if (move.kind == MOVE_DISCARD)
        snprintf(name.text, sizeof name.text, "discard %s", bone_name(move.bone).text);
    else if (move.kind == MOVE_CONTRACT && move.call < CONTRACT_DOUBLES)
        snprintf(name.text, sizeof name.text, "trump %u", move.call);
    else
        name = move.kind == MOVE_CONTRACT ? contracts[move.call - CONTRACT_DOUBLES] : plain[move.kind];
    return name;
}
