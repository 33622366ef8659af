#include "text/naming.h"

#include <string.h>

void naming_make(struct naming *naming, const struct header *header, uint8_t you)
{
    naming->you = you;
    for (uint8_t seat = 0; seat < header->rules.players; seat++)
        naming->names[seat] = seat == you ? (struct seat_name){"You"} : header_seat_name(header, seat);
}

struct side_name naming_side(const struct naming *naming, const struct rules *rules, uint8_t seat)
{
    struct side_name name;
    uint8_t first = rules->teams && (seat ^ 2) == naming->you ? naming->you : seat;
    strlcpy(name.text, naming->names[first].text, sizeof name.text);
    if (rules->teams)
        snprintf(name.text, sizeof name.text, "%s and %s", naming->names[first].text, naming->names[first ^ 2].text);
    return name;
}
