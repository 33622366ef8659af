#include "layout/rows.h"

#include "layout/scale.h"

#include <sys/param.h>

enum { LEAST_IN_SIGHT = 5, NARROWEST_SCALE = 3, FOLD_WIDTH = 4 };

struct tracks {
    const struct scale *scale;
    int left, width; // the columns for bones
    int top, pitch;  // the middle row of the first train, and the rows from one train to the next
    bool across;     // there is room for doubles to lie across
};

static struct piece rows_lay(const struct scale *scale, const struct node *node, int col, int middle, bool across)
{
    double x = (double)col / scale->cols + (across ? 0.5 : 1), y = (middle + 1.0) / scale->rows;
    return scale_lay(scale, pose_at(x, y, across ? M_PI_2 : 0), node->bone, node->near);
}

// The top row, and every row of a picture with no gaps, is drawn thinner than a bone but stands for a whole bone's
// width.
static void rows_unsqueeze(struct picture *picture)
{
    for (struct piece *piece = picture->pieces; piece < picture->pieces + picture->count; piece++)
        piece->pose.centre.y =
            picture->gap == 0 || piece->cells.row == 0 ? piece->cells.row + 0.5 : piece->pose.centre.y + 1;
}

// The largest bones of which enough fit in a row. The larger they are, the more must fit.
static const struct scale *rows_scale(int trains, uint8_t set, int width, struct layout_size size)
{
    const struct scale *scale = scale_next(NULL, set, size.digits);
    for (; scale->cols > NARROWEST_SCALE; scale = scale_next(scale, set, size.digits)) {
        bool tall_enough = !scale_has_pips(scale) || size.rows > trains * scale->rows;
        if (tall_enough && width / (2 * scale->cols) >= LEAST_IN_SIGHT + (scale->cols > 8))
            break;
    }
    return scale;
}

static struct tracks rows_tracks(int trains, uint8_t set, struct layout_size size)
{
    struct tracks tracks = {.left = size.cols >= WIDE_TRAINS ? WIDE_HEADING : NARROW_HEADING};
    if (size.cols >= ROOMY_TRAINS)
        tracks.left = ROOMY_HEADING;
    tracks.width = size.cols + 1 - tracks.left;
    int room = size.rows / trains;
    tracks.scale = rows_scale(trains, set, tracks.width, size);
    int tall = 2 * tracks.scale->rows;
    tracks.across = room >= tall;
    tracks.pitch = MAX(MIN(room, tall + 1), 1);
    int height = (tracks.across ? tall : tracks.scale->rows) - 1;
    int spare = size.rows - 1 - (trains - 1) * tracks.pitch - height;
    tracks.top = 1 + MAX(spare + 1, 0) / 2 + height / 2;
    return tracks;
}

static int rows_length(const struct tracks *tracks, const struct node *node)
{
    return tracks->scale->cols * (tracks->across && node->across ? 1 : 2);
}

static void rows_add(struct picture *picture, uint8_t end, struct piece piece)
{
    piece.joined = picture->tips[end];
    picture->tips[end] = picture->count;
    picture->pieces[picture->count++] = piece;
}

static void rows_add_train(const struct tree *tree, const struct tracks *tracks, uint8_t end, struct picture *picture)
{
    const struct scale *scale = tracks->scale;
    int middle = tracks->top + end * tracks->pitch, col = tracks->left;
    int room = tracks->width - 2 * scale->cols, folded = 0;
    uint8_t oldest = tree->count;
    for (uint8_t node = tree->ends[end].node; node != tree->root; node = tree->nodes[node].on.node) {
        room -= rows_length(tracks, &tree->nodes[node]);
        if (room >= 0)
            oldest = node;
        else
            folded++;
    }
    picture->tips[end] = NO_PIECE;
    picture->folded += folded;
    if (folded > 0)
        rows_add(picture, end,
                 (struct piece){.folded = (uint8_t)folded, .cells = {col - FOLD_WIDTH - 1, middle, FOLD_WIDTH, 1}});
    for (const struct node *node = &tree->nodes[oldest]; node < &tree->nodes[tree->count]; node++)
        if (node->end == end) {
            rows_add(picture, end, rows_lay(scale, node, col, middle, tracks->across && node->across));
            col += rows_length(tracks, node);
        }
    picture->ends[end] = (struct rect){col, middle - (scale->rows - 1) / 2, 2 * scale->cols - 1, scale->rows - 1};
}

void rows_of_trains(const struct tree *tree, uint8_t set, struct layout_size size, const struct move *next,
                    struct picture *picture)
{
    struct tracks tracks = rows_tracks(tree->end_count, set, size);
    *picture = (struct picture){.form = PICTURE_TRAIN_ROWS,
                                .pips = scale_has_pips(tracks.scale),
                                .gap = tracks.pitch - (tracks.across ? 2 : 1) * tracks.scale->rows + 1,
                                .heading = tracks.left,
                                .end_count = tree->end_count};
    struct piece *engine = &picture->pieces[picture->count++];
    *engine = rows_lay(tracks.scale, &tree->nodes[tree->root], size.cols - 2 * tracks.scale->cols, 0, false);
    engine->cells = (struct rect){size.cols - 8, 0, 7, 1};
    for (uint8_t end = 0; end < tree->end_count; end++)
        rows_add_train(tree, &tracks, end, picture);
    if (next != NULL) {
        struct rect place = picture->ends[next->end];
        struct node node = {.bone = next->bone, .near = next->near};
        rows_add(picture, next->end,
                 rows_lay(tracks.scale, &node, place.col, place.row + place.height / 2,
                          tracks.across && bone_is_double(next->bone)));
    }
    rows_unsqueeze(picture);
}

// An entry ends in a name, with a blank column before it. A gutter keeps the name from seeming to be the next entry's.
enum { ENTRY_TAIL = ENTRY_PART_WIDTH + 1, GUTTER = 2, ROOMY_ENTRY = ENTRY_TAIL + GUTTER + 16, MOST_LISTED = 4 };

// Lays the newest bones since an end's last foot, up to `most`, so that they lead to its name.
static void rows_add_entry(const struct tree *tree, const struct scale *scale, uint8_t end, int most,
                           struct picture *picture)
{
    uint8_t newest[MOST_LISTED];
    int count = 0;
    for (uint8_t at = tree->ends[end].node; count < most && at != tree->root && !tree->nodes[at].branches;
         at = tree->nodes[at].on.node)
        newest[count++] = at;
    struct rect name = picture->ends[end];
    picture->tips[end] = NO_PIECE;
    for (; count > 0; count--)
        rows_add(picture, end,
                 rows_lay(scale, &tree->nodes[newest[count - 1]], name.col - count * 2 * scale->cols, name.row, false));
}

void rows_of_ends(const struct tree *tree, const struct position *position, struct layout_size size,
                  struct picture *picture)
{
    static const struct scale wide = {.cols = 4, .rows = 2}, narrow = {.cols = 3, .rows = 2};
    uint8_t named_ends = layout_named_ends(position);
    int body = MAX(size.rows - 1, 1), slots = MAX(tree->end_count, 1);
    int pitch = slots <= size.cols / ROOMY_ENTRY * ((body + 1) / 2) ? 2 : 1;
    int columns = howmany(slots, howmany(body, pitch)), lines = howmany(slots, columns);
    int width = MIN(size.cols / columns, ENTRY_TAIL + GUTTER + MOST_LISTED * 2 * wide.cols);
    const struct scale *scale = width >= ROOMY_ENTRY ? &wide : &narrow;
    int room = width - ENTRY_TAIL, length = 2 * scale->cols;
    int most = room < length ? 0 : MIN(MAX((room - GUTTER) / length, 1), MOST_LISTED);
    int before = MAX(most * length, ENTRY_TAIL); // the columns left of a name
    int left = (size.cols + 1 - (columns - 1) * width - before - ENTRY_TAIL) / 2 + before;
    int top = 1 + (body - (lines - 1) * pitch) / 2;
    *picture = (struct picture){.form = PICTURE_END_LIST, .gap = pitch - 1, .end_count = named_ends};
    for (uint8_t end = 0; end < named_ends; end++) {
        picture->ends[end] = (struct rect){left + end / lines * width, top + end % lines * pitch, ENTRY_PART_WIDTH, 1};
        rows_add_entry(tree, scale, end, most, picture);
    }
    picture->folded = tree->count - picture->count;
    rows_unsqueeze(picture);
}
