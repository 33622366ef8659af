#include "layout/picture.h"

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
        same = one->bone == other->bone && one->first == other->first &&
               memcmp(&one->cells, &other->cells, sizeof one->cells) == 0;
    }
    return same;
}

void picture_extend(struct picture *picture, uint8_t end, struct piece piece)
{
    piece.joined = picture->tips[end];
    picture->tips[end] = picture->count;
    picture->pieces[picture->count++] = piece;
}

void picture_space_rows(struct picture *picture)
{
    for (struct piece *piece = picture->pieces; piece < picture->pieces + picture->count; piece++)
        piece->pose.centre.y =
            picture->gap == 0 || piece->cells.row == 0 ? piece->cells.row + 0.5 : piece->pose.centre.y + 1;
}
