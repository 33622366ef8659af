#include "layout/foot_rows.h"

#include <limits.h>
#include <string.h>
#include <sys/param.h>

enum { MOVED_ARM_COST = 2, TIED_ARM_COST = 3 }; // in rows

// The rows above and below the engine.
static int foot_rows_above(const struct foot_measures *measures)
{
    return MAX(measures->sides[SIDE_LEFT].outer, measures->sides[SIDE_RIGHT].outer);
}

static int foot_rows_height(const struct foot_measures *measures)
{
    return foot_rows_above(measures) + SLOT_COUNT +
           MAX(measures->sides[SIDE_LEFT].inner, measures->sides[SIDE_RIGHT].inner);
}

static int foot_rows_spare_cols(const struct foot_measures *measures, struct layout_size size)
{
    int engine = measures->plan->scale->cols - 1;
    return size.cols - measures->sides[SIDE_LEFT].reach - engine - measures->sides[SIDE_RIGHT].reach;
}

static bool foot_rows_fit(const struct foot_measures *measures, struct layout_size size)
{
    return !measures->sides[SIDE_LEFT].strands && !measures->sides[SIDE_RIGHT].strands &&
           foot_rows_height(measures) <= size.rows && foot_rows_spare_cols(measures, size) >= 0;
}

// The search for the arms' places.
struct arm_search {
    struct foot_rows *plan;
    struct foot_measures *measures;
    struct layout_size size;
    uint8_t old[SIDE_COUNT][SLOT_COUNT], best[SIDE_COUNT][SLOT_COUNT];
    int least_cost;
};

static void foot_rows_judge_arms(struct arm_search *search)
{
    foot_measure_sides(search->measures);
    int cost = foot_rows_height(search->measures);
    for (enum side side = 0; side < SIDE_COUNT; side++)
        for (enum slot slot = 0; slot < SLOT_COUNT; slot++)
            cost += MOVED_ARM_COST * (search->plan->arms[side][slot] != search->old[side][slot]) +
                    TIED_ARM_COST * search->measures->sides[side].tied[slot];
    if (cost < search->least_cost && foot_rows_fit(search->measures, search->size)) {
        search->least_cost = cost;
        memcpy(search->best, search->plan->arms, sizeof search->best);
    }
}

// Tries every place for the first `arms` of them.
static void foot_rows_try_arms(struct arm_search *search, uint8_t arms)
{
    if (arms == 0)
        foot_rows_judge_arms(search);
    for (int i = 0; arms > 0 && i < SIDE_COUNT * SLOT_COUNT; i++) {
        uint8_t *place = &search->plan->arms[i / SLOT_COUNT][i % SLOT_COUNT];
        if (*place != 0)
            continue;
        *place = arms;
        foot_rows_try_arms(search, arms - 1);
        *place = 0;
    }
}

// False if no way fits.
static bool foot_rows_place_arms(struct foot_rows *plan, struct foot_measures *measures, struct layout_size size)
{
    struct arm_search search = {plan, measures, size, .least_cost = INT_MAX};
    memcpy(search.old, plan->arms, sizeof plan->arms);
    memcpy(search.best, plan->arms, sizeof plan->arms);
    memset(plan->arms, 0, sizeof plan->arms);
    foot_measure(measures);
    foot_rows_try_arms(&search, measures->segments.each[0].toe_count);
    memcpy(plan->arms, search.best, sizeof plan->arms);
    foot_measure_sides(measures);
    return search.least_cost < INT_MAX;
}

// An end's own bone is never folded.
static int foot_rows_foldable(const struct segment *segment)
{
    return MAX(segment->length - (segment->foot == NO_PIECE), 0);
}

// Folds more of the longest segment on the way to a side's furthest end. False if they are all folded already.
static bool foot_rows_fold_side(struct foot_rows *plan, struct foot_measures *measures, enum side side)
{
    const struct segment *longest = NULL;
    int most = 0;
    for (const struct foot *foot = &measures->sides[side]; foot->reach > 0;
         foot = &measures->feet[foot->toes[foot->furthest]]) {
        const struct segment *segment = &measures->segments.each[foot->toes[foot->furthest]];
        int left = foot_rows_foldable(segment) - foot_folded(measures, foot, foot->furthest);
        if (left > most) {
            most = left;
            longest = segment;
        }
    }
    if (longest == NULL)
        return false;
    // A fold of one bone saves next to nothing.
    if (++plan->folds[longest->first] == 1 && most > 1)
        plan->folds[longest->first]++;
    foot_measure(measures);
    return true;
}

// The arms are placed with everything folded, and then no more is folded than must be.
static bool foot_rows_plan_folded(struct foot_rows *plan, struct foot_measures *measures, struct layout_size size)
{
    for (const struct segment *segment = measures->segments.each;
         segment < measures->segments.each + measures->segments.count; segment++)
        if (segment->length > 0)
            plan->folds[segment->first] = (uint8_t)foot_rows_foldable(segment);
    if (!foot_rows_place_arms(plan, measures, size))
        return false;
    memset(plan->folds, 0, sizeof plan->folds);
    foot_measure(measures);
    while (foot_rows_spare_cols(measures, size) < 2 * plan->scale->cols) {
        bool left = measures->sides[SIDE_LEFT].reach > measures->sides[SIDE_RIGHT].reach;
        if (!foot_rows_fold_side(plan, measures, left ? SIDE_LEFT : SIDE_RIGHT) &&
            !foot_rows_fold_side(plan, measures, left ? SIDE_RIGHT : SIDE_LEFT))
            break;
    }
    return true;
}

// The largest bones that leave room for another on each side, or else the smallest.
static void foot_rows_enlarge(struct foot_rows *plan, struct foot_measures *measures, uint8_t set,
                              struct layout_size size)
{
    for (const struct scale *scale = scale_next(NULL, set, true); scale != NULL; scale = scale_next(scale, set, true)) {
        plan->scale = scale;
        foot_measure(measures);
        if (foot_rows_spare_cols(measures, size) >= 4 * scale->cols)
            return;
    }
}

// Arms that keep their places do more for the reader than wide bones, so they are settled first.
bool foot_rows_plan(struct foot_rows *plan, const struct tree *tree, uint8_t set, struct layout_size size)
{
    struct foot_measures measures = {.plan = plan};
    segments_find(&measures.segments, tree);
    if (plan->scale == NULL)
        memcpy(plan->arms, (uint8_t[SIDE_COUNT][SLOT_COUNT]){{2, 0, 4}, {1, 0, 3}}, sizeof plan->arms);
    plan->scale = scale_smallest(set);
    memset(plan->folds, 0, sizeof plan->folds);
    if (foot_rows_place_arms(plan, &measures, size))
        foot_rows_enlarge(plan, &measures, set, size);
    else if (!foot_rows_plan_folded(plan, &measures, size))
        return false;
    plan->col = measures.sides[SIDE_LEFT].reach + foot_rows_spare_cols(&measures, size) / 2;
    return true;
}

struct foot_laying {
    const struct foot_measures *measures;
    const struct tree *tree;
    struct picture *picture;
    struct piece by_node[MAX_BONES];
};

// Where the next piece goes.
struct foot_cursor {
    enum side side;
    int out; // columns between it and the engine
    int row;
    int outwards; // 1 if a foot's outer row is its lowest, or -1
};

// Takes the next columns along a segment.
static struct rect foot_rows_advance(const struct foot_rows *plan, struct foot_cursor *cursor, int width)
{
    int out = cursor->out + 1;
    cursor->out = out + width;
    int col = cursor->side == SIDE_LEFT ? plan->col - cursor->out : plan->col + plan->scale->cols - 1 + out;
    return (struct rect){col, cursor->row, width, 1};
}

// From one row to the next is a bone's width.
static void foot_rows_lay(struct foot_laying *laying, uint8_t index, struct rect cells, double angle)
{
    const struct scale *scale = laying->measures->plan->scale;
    const struct node *node = &laying->tree->nodes[index];
    struct pose pose =
        pose_at((cells.col + (cells.width + 1) / 2.0) / scale->cols, cells.row + cells.height / 2.0, angle);
    laying->by_node[index] = scale_lay(scale, pose, node->bone, node->near);
    laying->by_node[index].cells = cells;
}

static void foot_rows_lay_run(struct foot_laying *laying, const struct segment *segment, int folded,
                              struct foot_cursor *cursor)
{
    const struct foot_rows *plan = laying->measures->plan;
    uint8_t run[MAX_BONES] = {0};
    for (uint8_t i = segment->length, at = segment->last; i > 0; at = laying->tree->nodes[at].on.node)
        run[--i] = at;
    if (folded > 0)
        laying->by_node[segment->first] = (struct piece){
            .folded = (uint8_t)folded, .cells = foot_rows_advance(plan, cursor, foot_fold_width(folded))};
    for (int i = folded; i < segment->length; i++)
        foot_rows_lay(laying, run[i], foot_rows_advance(plan, cursor, 2 * plan->scale->cols - 1),
                      cursor->side == SIDE_LEFT ? M_PI : 0);
}

// `from` is at the middle row of the double.
static void foot_rows_lay_toes(struct foot_laying *laying, const struct foot *foot, struct foot_cursor from)
{
    const struct foot_rows *plan = laying->measures->plan;
    for (enum slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (foot->toes[slot] == 0)
            continue;
        const struct segment *toe = &laying->measures->segments.each[foot->toes[slot]];
        struct foot_cursor cursor = from;
        cursor.outwards *= slot == SLOT_INNER ? -1 : 1;
        int middle = from.row + cursor.outwards * foot->offsets[slot];
        cursor.row = toe->foot == NO_PIECE || slot == SLOT_MIDDLE ? middle : middle - cursor.outwards;
        foot_rows_lay_run(laying, toe, foot_folded(laying->measures, foot, slot), &cursor);
        if (toe->foot == NO_PIECE) {
            laying->picture->ends[toe->end] = foot_rows_advance(plan, &cursor, foot_name_width(plan, toe->end));
            continue;
        }
        struct rect next = foot_rows_advance(plan, &cursor, plan->scale->cols - 1);
        foot_rows_lay(laying, toe->foot, (struct rect){next.col, middle - 1, next.width, SLOT_COUNT}, M_PI_2);
        cursor.row = middle;
        foot_rows_lay_toes(laying, &laying->measures->feet[foot->toes[slot]], cursor);
    }
}

bool foot_rows_picture(const struct foot_rows *plan, const struct tree *tree, struct layout_size size,
                       struct picture *picture)
{
    struct foot_measures measures = {.plan = plan};
    segments_find(&measures.segments, tree);
    foot_measure(&measures);
    int margin = plan->col - measures.sides[SIDE_LEFT].reach;
    if (!foot_rows_fit(&measures, size) || margin < 0 || margin > foot_rows_spare_cols(&measures, size))
        return false;
    struct foot_laying laying = {.measures = &measures, .tree = tree, .picture = picture};
    int top = (size.rows - foot_rows_height(&measures)) / 2 + foot_rows_above(&measures);
    *picture = (struct picture){.form = PICTURE_FOOT_ROWS};
    foot_rows_lay(&laying, tree->root, (struct rect){plan->col, top, plan->scale->cols - 1, SLOT_COUNT}, M_PI_2);
    for (enum side side = 0; side < SIDE_COUNT; side++)
        foot_rows_lay_toes(&laying, &measures.sides[side], (struct foot_cursor){side, 0, top + 1, -1});
    tree_gather(tree, laying.by_node, picture);
    return true;
}
