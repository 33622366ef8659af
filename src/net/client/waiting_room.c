#include "net/client/waiting_room.h"

#include <string.h>

static enum room_seat room_seat_of(const struct table_status *table, uint8_t seat)
{
    if (table->names[seat][0] == '\0')
        return ROOM_SEAT_OPEN;
    if (seat == table->you)
        return ROOM_SEAT_YOURS;
    if (table->away >> seat & 1)
        return ROOM_SEAT_AWAY;
    return table->computers >> seat & 1 ? ROOM_SEAT_COMPUTER : ROOM_SEAT_HERE;
}

bool waiting_room_follow(struct waiting_room *room)
{
    const struct table_status *table = remote_status(room->remote);
    if (table == NULL)
        return false;
    bool seated = table->you != NO_SEAT, may_start = seated && table->you == table->leader;
    bool changed = !room->admitted || may_start != room->may_start || table->watchers != room->table.watchers;
    room->open_seats = 0;
    for (uint8_t seat = 0; seat < table->players; seat++) {
        enum room_seat now = room_seat_of(table, seat);
        changed |= now != room->seats[seat] || strcmp(table->names[seat], room->table.names[seat]) != 0;
        room->seats[seat] = now;
        room->open_seats += now == ROOM_SEAT_OPEN;
    }
    room->admitted = true;
    room->table = *table;
    room->seated = seated;
    room->may_start = may_start;
    return changed;
}
