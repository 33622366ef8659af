#include "layout/train_rows.h"

#include "layout/parts/scale.h"
#include "layout/train_lanes.h"

#include <sys/param.h>

enum {
    LEAST_COLS = 40,
    LEAST_OWNER = 12, // columns, here and below
    LEAST_SIGN = 6,
    FOLD_WIDTH = 3,
    WIDE_LENGTH = 14, // in bone widths: the least that a row of wide bones holds, and so the most of narrow ones
    MOST_PITCH = 5,
};

struct train_rows {
    const struct scale *scale;
    int owner, sign; // their columns
    int length;      // in bone widths
    int top, pitch;  // the row of the first train, and the rows from one train to the next
    bool across;     // there is room for doubles to lie across
};

// The words take a share of each column that a table gains, so a wider one never has less room for bones.
static struct train_rows train_rows_measure(int trains, uint8_t set, struct layout_size size)
{
    int words = MIN(MAX(size.cols - LEAST_COLS, 0) / 3, 20), sign = MIN(words / 3, 4);
    struct train_rows plan = {
        .scale = scale_next(NULL, set, true), .owner = LEAST_OWNER + words - sign, .sign = LEAST_SIGN + sign};
    int cols = size.cols - plan.owner - plan.sign - 1;
    plan.length = (cols - plan.scale->cols - 1) / plan.scale->cols;
    if (plan.length < WIDE_LENGTH) {
        plan.scale = scale_next(plan.scale, set, true);
        plan.length = MIN((cols - plan.scale->cols - 2) / plan.scale->cols, WIDE_LENGTH);
    }
    plan.pitch = MAX(MIN(size.rows / trains, MOST_PITCH), 1);
    plan.across = plan.pitch >= 2 * plan.scale->rows;
    plan.top = MAX(size.rows - trains * plan.pitch + 1, 0) / 2 + (plan.pitch - 1) / 2;
    return plan;
}

static int train_rows_length(const struct train_rows *plan, const struct node *node)
{
    return plan->across && node->across ? 1 : 2;
}

// A fold takes a bone's width.
static int train_rows_folded(const struct train_rows *plan, const struct tree *tree, const struct train_run *run)
{
    int length = 0, folded = 0;
    for (int i = 0; i < run->length; i++)
        length += train_rows_length(plan, &tree->nodes[run->nodes[i]]);
    while (folded < run->length && length + (folded > 0) > plan->length)
        length -= train_rows_length(plan, &tree->nodes[run->nodes[folded++]]);
    return folded;
}

static void train_rows_lay(const struct train_rows *plan, const struct tree *tree, uint8_t end, int col, int row,
                           struct piece *by_node)
{
    struct train_run run;
    train_run_find(tree, end, &run);
    int folded = train_rows_folded(plan, tree, &run);
    if (folded > 0) {
        by_node[run.nodes[0]] = (struct piece){.folded = (uint8_t)folded, .cells = {col, row, FOLD_WIDTH, 1}};
        col += FOLD_WIDTH + 1;
    }
    for (int i = folded; i < run.length; i++) {
        const struct node *node = &tree->nodes[run.nodes[i]];
        by_node[run.nodes[i]] = scale_lay_in_row(plan->scale, node, col, row, plan->across && node->across);
        col += train_rows_length(plan, node) * plan->scale->cols;
    }
}

void train_rows_picture(const struct tree *tree, uint8_t set, struct layout_size size, struct picture *picture)
{
    struct train_rows plan = train_rows_measure(tree->end_count, set, size);
    struct rect station = {plan.owner, 0, plan.scale->cols + 1, size.rows};
    struct piece by_node[MAX_BONES] = {0};
    *picture =
        (struct picture){.form = PICTURE_TRAIN_ROWS, .gap = plan.pitch - (plan.across ? 3 : 1), .station = station};
    by_node[tree->root] = scale_lay_in_row(plan.scale, &tree->nodes[tree->root], station.col + 1, size.rows / 2, true);
    for (uint8_t end = 0; end < tree->end_count; end++) {
        int row = plan.top + end * plan.pitch;
        train_rows_lay(&plan, tree, end, station.col + station.width + 1, row, by_node);
        picture->owners[end] = (struct rect){0, row, plan.owner, MIN(MIN(plan.pitch, 2), size.rows - row)};
        picture->ends[end] = (struct rect){size.cols - plan.sign, row, plan.sign, 1};
    }
    tree_gather(tree, by_node, picture);
    picture_space_rows(picture);
}
