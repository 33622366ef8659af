#include "text/naming.h"

#include "base/translate.h"

#include <string.h>

void naming_make(struct naming *naming, const struct header *header, uint8_t you)
{
    naming->you = you;
    for (uint8_t seat = 0; seat < header->rules.players; seat++)
        naming->names[seat] = header_seat_name(header, seat);
}

const char *naming_label(const struct naming *naming, uint8_t seat)
{
    // TRANSLATORS: in place of the reader's name, in a column or a list.
    return seat == naming->you ? _("You") : naming->names[seat].text;
}

struct phrase naming_side_label(const struct naming *naming, const struct rules *rules, uint8_t seat)
{
    struct subject side = naming_subject(naming, rules_side_seats(rules, seat));
    if (!side.you)
        return side.names;
    return side.others > 0 ? say(_("You and %s"), side.names.text) : say("%s", naming_label(naming, seat));
}

struct subject naming_subject(const struct naming *naming, unsigned seats)
{
    struct subject subject = {.you = naming->you != NO_SEAT && (seats >> naming->you & 1) != 0};
    seats &= subject.you ? ~(1U << naming->you) : ~0U;
    subject.others = __builtin_popcount(seats);
    FOR_EACH_BIT (seat, seats)
        subject.names = say_and(subject.names, naming->names[seat].text, seats >> seat == 1);
    return subject;
}
