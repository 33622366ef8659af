#include "layout/trick_layout.h"

#include "layout/layout_family.h"

// The corners are kept for words, and so is a row above and below the middle.
enum { CORNER_COLS = 18 };

static const struct scale *trick_scale(struct layout_size size)
{
    const struct scale *scale = scale_next(NULL, 6, size.digits);
    while (scale_has_pips(scale) && (3 * scale->rows - 2 > size.rows || 2 * scale->cols + 2 * CORNER_COLS > size.cols ||
                                     6 * scale->cols > size.cols))
        scale = scale_next(scale, 6, size.digits);
    return scale;
}

// In the order of play from the nearest seat: below, left, above and right. Three seats leave out the third.
static struct pose trick_pose(const struct scale *scale, struct layout_size size, uint8_t players, uint8_t seat)
{
    int index = (seat + players - size.nearest_seat) % players;
    int place = index + (players == 3 && index == 2);
    place = size.anticlockwise ? (4 - place) % 4 : place;
    int height = scale->rows - 1, spread = MIN((size.rows - height) / 2, MAX(scale->rows + 1, 3));
    int col = size.cols / 2 - scale->cols + (place == 1 ? -1 : place == 3) * MAX(2 * scale->cols, 12);
    int row = (size.rows - height) / 2 + (place == 2 ? -1 : place == 0) * spread;
    row += place == 0 && spread < scale->rows && row + height < size.rows;
    return pose_at((double)col / scale->cols + 1, (double)row / scale->rows + 0.5, 0);
}

void trick_picture(const struct position *position, struct layout_size size, struct picture *picture)
{
    const struct scale *scale = trick_scale(size);
    const struct trick *trick = &position->bidding.trick;
    uint8_t players = position->rules.players;
    *picture = (struct picture){.form = PICTURE_TRICK, .pips = scale_has_pips(scale), .gap = 2};
    for (uint8_t step = 0; step < players; step++) {
        uint8_t seat = (uint8_t)((trick->leader + step) % players), bone = trick->bones[seat];
        struct piece piece = scale_lay(scale, trick_pose(scale, size, players, seat), bone, bone_high(bone));
        picture->owners[seat] = piece.cells;
        if (trick->seats >> seat & 1)
            picture->pieces[picture->count++] = piece;
    }
}

static void trick_open_tree(struct tree *tree, const struct position *opening)
{
    (void)tree, (void)opening;
}

static enum picture_form trick_plan(struct layout *layout)
{
    (void)layout;
    return PICTURE_TRICK;
}

const struct layout_family trick_layout = LAYOUT_FAMILY(.open_tree = trick_open_tree, .add_play = NULL,
                                                        .named_ends = layout_existing_ends, .plan = trick_plan);
