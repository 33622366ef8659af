#include "layout/parts/picture.h"
#include "base/memory.h"

#include <string.h>

uint8_t picture_find(const struct picture *picture, uint8_t bone)
{
    for (uint8_t i = 0; i < picture->count; i++)
        if (picture->pieces[i].bone == bone && picture->pieces[i].folded == 0)
            return i;
    return NO_PIECE;
}

bool picture_stays_in(const struct picture *earlier, const struct picture *later)
{
    bool same = earlier->count <= later->count;
    for (uint8_t i = 0; same && i < earlier->count; i++) {
        const struct piece *one = &earlier->pieces[i], *other = &later->pieces[i];
        same = one->bone == other->bone && one->folded == other->folded && one->first == other->first &&
               memcmp(&one->cells, &other->cells, sizeof one->cells) == 0;
    }
    return same;
}

static bool picture_parts(struct rect place, struct rect other, int rows)
{
    return other.width == 0 || place.col > other.col + other.width || other.col > place.col + place.width ||
           place.row >= other.row + other.height + rows || other.row >= place.row + place.height + rows;
}

bool picture_is_clear(const struct picture *picture, struct rect place, int rows)
{
    bool clear = picture_parts(place, picture->station, 0);
    for (uint8_t i = 0; clear && i < picture->count; i++)
        clear = picture_parts(place, picture->pieces[i].cells, rows);
    for (uint8_t end = 0; clear && end < picture->end_count; end++)
        clear = picture_parts(place, picture->ends[end], 0) &&
                (end >= COUNT_OF(picture->owners) || picture_parts(place, picture->owners[end], 0));
    return clear;
}

void picture_extend(struct picture *picture, uint8_t end, struct piece piece)
{
    piece.joined = picture->tips[end];
    picture->tips[end] = picture->count;
    picture->pieces[picture->count++] = piece;
}

void picture_space_rows(struct picture *picture)
{
    for (struct piece *piece = picture->pieces; picture->gap == 0 && piece < picture->pieces + picture->count; piece++)
        piece->pose.centre.y = piece->cells.row + piece->cells.height / 2.0;
}
