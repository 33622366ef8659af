#include "layout/end_list.h"

#include "layout/parts/scale.h"

#include <sys/param.h>

// An entry ends in a name, with a blank column before it. A gutter keeps the name from seeming to be the next entry's.
enum { ENTRY_TAIL = ENTRY_PART_WIDTH + 1, GUTTER = 2, ROOMY_ENTRY = ENTRY_TAIL + GUTTER + 16, MOST_LISTED = 4 };

// Lays the newest bones since an end's last foot, up to `most`, so that they lead to its name.
static void end_list_add_entry(const struct tree *tree, const struct scale *scale, uint8_t end, int most,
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
        picture_extend(picture, end,
                       scale_lay_in_row(scale, &tree->nodes[newest[count - 1]], name.col - count * 2 * scale->cols,
                                        name.row, false));
}

void end_list_picture(const struct tree *tree, uint8_t named_ends, struct layout_size size, struct picture *picture)
{
    static const struct scale wide = {.cols = 4, .rows = 2}, narrow = {.cols = 3, .rows = 2};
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
        end_list_add_entry(tree, scale, end, most, picture);
    }
    picture->folded = tree->count - picture->count;
    picture_space_rows(picture);
}
