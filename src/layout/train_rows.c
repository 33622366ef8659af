#include "layout/train_rows.h"

#include "layout/scale.h"

#include <sys/param.h>

enum { LEAST_IN_SIGHT = 5, NARROWEST_SCALE = 3, FOLD_WIDTH = 4 };

struct train_rows {
    const struct scale *scale;
    int left, width; // the columns for bones
    int top, pitch;  // the middle row of the first train, and the rows from one train to the next
    bool across;     // there is room for doubles to lie across
};

// The largest bones of which enough fit in a row. The larger they are, the more must fit.
static const struct scale *train_rows_scale(int trains, uint8_t set, int width, struct layout_size size)
{
    const struct scale *scale = scale_next(NULL, set, size.digits);
    for (; scale->cols > NARROWEST_SCALE; scale = scale_next(scale, set, size.digits)) {
        bool tall_enough = !scale_has_pips(scale) || size.rows > trains * scale->rows;
        if (tall_enough && width / (2 * scale->cols) >= LEAST_IN_SIGHT + (scale->cols > 8))
            break;
    }
    return scale;
}

static struct train_rows train_rows_measure(int trains, uint8_t set, struct layout_size size)
{
    struct train_rows plan = {.left = size.cols >= WIDE_TRAINS ? WIDE_HEADING : NARROW_HEADING};
    if (size.cols >= ROOMY_TRAINS)
        plan.left = ROOMY_HEADING;
    plan.width = size.cols + 1 - plan.left;
    int room = size.rows / trains;
    plan.scale = train_rows_scale(trains, set, plan.width, size);
    int tall = 2 * plan.scale->rows;
    plan.across = room >= tall;
    plan.pitch = MAX(MIN(room, tall + 1), 1);
    int height = (plan.across ? tall : plan.scale->rows) - 1;
    int spare = size.rows - 1 - (trains - 1) * plan.pitch - height;
    plan.top = 1 + MAX(spare + 1, 0) / 2 + height / 2;
    return plan;
}

static int train_rows_length(const struct train_rows *plan, const struct node *node)
{
    return plan->scale->cols * (plan->across && node->across ? 1 : 2);
}

static void train_rows_add_train(const struct tree *tree, const struct train_rows *plan, uint8_t end,
                                 struct picture *picture)
{
    const struct scale *scale = plan->scale;
    int middle = plan->top + end * plan->pitch, col = plan->left;
    int room = plan->width - 2 * scale->cols, folded = 0;
    uint8_t oldest = tree->count;
    for (uint8_t node = tree->ends[end].node; node != tree->root; node = tree->nodes[node].on.node) {
        room -= train_rows_length(plan, &tree->nodes[node]);
        if (room >= 0)
            oldest = node;
        else
            folded++;
    }
    picture->tips[end] = NO_PIECE;
    picture->folded += folded;
    if (folded > 0)
        picture_extend(
            picture, end,
            (struct piece){.folded = (uint8_t)folded, .cells = {col - FOLD_WIDTH - 1, middle, FOLD_WIDTH, 1}});
    for (const struct node *node = &tree->nodes[oldest]; node < &tree->nodes[tree->count]; node++)
        if (node->end == end) {
            picture_extend(picture, end, scale_lay_in_row(scale, node, col, middle, plan->across && node->across));
            col += train_rows_length(plan, node);
        }
    picture->ends[end] = (struct rect){col, middle - (scale->rows - 1) / 2, 2 * scale->cols - 1, scale->rows - 1};
}

void train_rows_picture(const struct tree *tree, uint8_t set, struct layout_size size, const struct move *next,
                        struct picture *picture)
{
    struct train_rows plan = train_rows_measure(tree->end_count, set, size);
    *picture = (struct picture){.form = PICTURE_TRAIN_ROWS,
                                .pips = scale_has_pips(plan.scale),
                                .gap = plan.pitch - (plan.across ? 2 : 1) * plan.scale->rows + 1,
                                .heading = plan.left,
                                .end_count = tree->end_count};
    struct piece *engine = &picture->pieces[picture->count++];
    *engine = scale_lay_in_row(plan.scale, &tree->nodes[tree->root], size.cols - 2 * plan.scale->cols, 0, false);
    engine->cells = (struct rect){size.cols - 8, 0, 7, 1};
    for (uint8_t end = 0; end < tree->end_count; end++)
        train_rows_add_train(tree, &plan, end, picture);
    if (next != NULL) {
        struct rect place = picture->ends[next->end];
        struct node node = {.bone = next->bone, .near = next->near};
        picture_extend(picture, next->end,
                       scale_lay_in_row(plan.scale, &node, place.col, place.row + place.height / 2,
                                        plan.across && bone_is_double(next->bone)));
    }
    picture_space_rows(picture);
}
