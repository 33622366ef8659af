#include "match/header.h"

#include <ctype.h>
#include <string.h>

bool header_is_human(const struct header *header, uint8_t seat)
{
    return header->players[seat][0] == '\0' || strcmp(header->players[seat], "human") == 0;
}

uint8_t header_humans(const struct header *header)
{
    unsigned humans = 0;
    for (uint8_t seat = 0; seat < header->rules.players; seat++)
        humans |= (unsigned)header_is_human(header, seat) << seat;
    return (uint8_t)humans;
}

static struct seat_name header_level(const struct header *header, uint8_t seat)
{
    const char *player = header->players[seat];
    struct seat_name level = {"Bot"};
    size_t length = strspn(player, "abcdefghijklmnopqrstuvwxyz");
    if (length > 0 && length <= 16 && strncmp(player, "exec:", 5) != 0)
        strlcpy(level.text, player, length + 1);
    level.text[0] = (char)toupper((unsigned char)level.text[0]);
    return level;
}

struct seat_name header_seat_name(const struct header *header, uint8_t seat)
{
    struct seat_name name;
    if (strlcpy(name.text, header->names[seat], sizeof name.text) > 0)
        return name;
    bool human = header_is_human(header, seat), numbered = human;
    struct seat_name level = human ? (struct seat_name){"Seat"} : header_level(header, seat);
    for (uint8_t other = 0; other < header->rules.players; other++)
        numbered |= other != seat && !header_is_human(header, other) &&
                    strcmp(header_level(header, other).text, level.text) == 0;
    if (!numbered)
        return level;
    snprintf(name.text, sizeof name.text, "%.16s %d", level.text, seat + 1);
    return name;
}
