#include "words/cast.h"

#include <string.h>

void cast_make(struct cast *cast, const struct header *header, uint8_t you)
{
    cast->you = you;
    for (uint8_t seat = 0; seat < header->rules.players; seat++)
        cast->names[seat] = seat == you ? (struct seat_name){"You"} : header_seat_name(header, seat);
}

struct side_name cast_side(const struct cast *cast, const struct rules *rules, uint8_t seat)
{
    struct side_name name;
    uint8_t first = rules->teams && (seat ^ 2) == cast->you ? cast->you : seat;
    strlcpy(name.text, cast->names[first].text, sizeof name.text);
    if (rules->teams)
        snprintf(name.text, sizeof name.text, "%s and %s", cast->names[first].text, cast->names[first ^ 2].text);
    return name;
}
