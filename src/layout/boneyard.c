#include "layout/boneyard.h"

#include "base/memory.h"
#include "base/rng.h"
#include "layout/parts/occupancy.h"

#include <sys/param.h>

enum {
    LEAST_COLS = 60,
    ROOMY_ROWS = 16,
    SHELF_ROWS = 3, // of large bones; small ones take a row
    END_ROOM = 6,   // columns left round an end, for its next bone
    PILE_STREAM = 0x79617264,
};

// A cell is half as wide as it is high, and a bone is about two rows wide.
static struct footprint boneyard_footprint(struct rect cells)
{
    return (struct footprint){
        {{cells.col / 2.0, cells.row * 0.5}, {(cells.col + cells.width) / 2.0, (cells.row + cells.height) * 0.5}},
        NO_FOOTPRINT};
}

static void boneyard_avoid(struct occupancy *occupancy, struct rect cells, int cols, int rows)
{
    if (cells.width > 0 && occupancy->count < OCCUPANCY_CAPACITY - 1)
        occupancy_push(occupancy, boneyard_footprint((struct rect){MAX(cells.col - cols, 0), MAX(cells.row - rows, 0),
                                                                   cells.width + cols + MIN(cols, cells.col),
                                                                   cells.height + rows + MIN(rows, cells.row)}));
}

static void boneyard_survey(struct occupancy *occupancy, const struct picture *picture, struct layout_size size)
{
    occupancy_begin(occupancy, boneyard_footprint((struct rect){0, 0, size.cols, size.rows}).bounds);
    boneyard_avoid(occupancy, picture->station, 0, 0);
    for (uint8_t i = 0; i < picture->count; i++)
        boneyard_avoid(occupancy, picture->pieces[i].cells, 2, 1);
    for (uint8_t end = 0; end < picture->end_count; end++)
        boneyard_avoid(occupancy, picture->ends[end], END_ROOM, 1);
    for (size_t end = 0; end < COUNT_OF(picture->owners); end++)
        boneyard_avoid(occupancy, picture->owners[end], 0, 0);
}

// A place is counted from the corner. Returns whether it is clear.
static bool boneyard_take(const struct occupancy *occupancy, struct layout_size size, int corner, struct rect place,
                          struct rect *taken)
{
    place.col = corner % 2 == 0 ? size.cols - place.col - place.width : place.col;
    place.row = corner / 2 == 0 ? size.rows - place.row - place.height : place.row;
    *taken = place;
    return occupancy_has_room(occupancy, boneyard_footprint(place));
}

// The bones lie on shelves, which are filled together from the corner outwards, each bone either way round and a little
// out of line. A shelf ends where something is in its way.
static bool boneyard_fill(const struct occupancy *occupancy, struct layout_size size, int corner, bool large,
                          int label_width, struct boneyard *yard)
{
    enum { SHELVES = 4, SHUT = INT16_MAX };
    int reach[SHELVES] = {label_width + 3, 1, 5, 9};
    if (!boneyard_take(occupancy, size, corner, (struct rect){1, 0, label_width, 1}, &yard->label))
        return false;
    struct rng rng = rng_stream(0, PILE_STREAM);
    for (uint8_t placed = 0; placed < yard->count;) {
        int shelf = 0;
        for (int other = 1; other < SHELVES; other++)
            if (reach[other] + other * 3 < reach[shelf] + shelf * 3)
                shelf = other;
        if (reach[shelf] == SHUT)
            return false;
        bool upright = rng_below(&rng, 5) < 2;
        struct rect place = {reach[shelf], shelf, 1, 1};
        if (large)
            place = (struct rect){reach[shelf], shelf * SHELF_ROWS + (upright ? 0 : (int)rng_below(&rng, 2)),
                                  upright ? 2 : 4, upright ? 2 : 1};
        bool taken = boneyard_take(occupancy, size, corner, place, &yard->bones[placed]);
        reach[shelf] = taken ? place.col + place.width + 1 + (rng_below(&rng, 4) == 0) : SHUT;
        placed += taken;
    }
    return true;
}

bool boneyard_place(const struct picture *picture, struct layout_size size, uint8_t count, int label_width,
                    struct boneyard *yard)
{
    if (size.cols < LEAST_COLS || (picture->form != PICTURE_WINDING && picture->form != PICTURE_TRAIN_SIDES))
        return false;
    struct occupancy occupancy;
    boneyard_survey(&occupancy, picture, size);
    yard->count = count;
    for (int large = size.rows >= ROOMY_ROWS; large >= 0; large--)
        for (int corner = 0; corner < 4; corner++)
            if (boneyard_fill(&occupancy, size, corner, large, label_width, yard))
                return true;
    return false;
}
