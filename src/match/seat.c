#include "match/seat.h"

#include "base/translate.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_LEVEL = 16 };

// A computer goes by the first word of its player, if that is short and no command.
static struct seat_name seat_level(const struct player *player)
{
    const char *text = player->kind == PLAYER_UNKNOWN ? player->given : player_kind_name(player->kind);
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    struct seat_name level;
    if (player->kind == PLAYER_EXEC || length == 0 || length > LONGEST_LEVEL)
        strlcpy(level.text, _("Bot"), sizeof level.text);
    else
        snprintf(level.text, sizeof level.text, "%c%.*s", toupper((unsigned char)text[0]), (int)length - 1, text + 1);
    return level;
}

struct seat_name seat_name(const struct seat *seats, uint8_t count, uint8_t seat)
{
    struct seat_name name;
    if (strlcpy(name.text, seats[seat].name, sizeof name.text) > 0)
        return name;
    if (player_is_human(&seats[seat].player)) {
        snprintf(name.text, sizeof name.text, _("Seat %d"), seat + 1);
        return name;
    }
    struct seat_name level = seat_level(&seats[seat].player);
    bool shared = false;
    for (uint8_t other = 0; other < count; other++)
        shared |= other != seat && !player_is_human(&seats[other].player) &&
                  strcmp(seat_level(&seats[other].player).text, level.text) == 0;
    if (!shared)
        return level;
    snprintf(name.text, sizeof name.text, "%.64s %d", level.text, seat + 1);
    return name;
}
