#include "layout/foot_rows.h"

#include "layout/segments.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { SHORTEST_DOUBLE = 3, ALTERNATE_ARMS = 0x15, ONE_LETTER_NAMES = 26 };
enum side { SIDE_RIGHT, SIDE_LEFT };

// The room that a segment takes with all that grows from it, or that one side of the engine takes.
struct extent {
    int rows;
    int reach;        // columns, with the blank one before each piece
    uint8_t furthest; // the toe or arm that reaches furthest, or 0
};

struct measures {
    const struct foot_rows *plan;
    const struct tree *tree;
    struct layout_size size;
    struct segments segments;
    struct extent extents[MAX_SEGMENTS];
};

static int foot_rows_folded(const struct foot_rows *plan, const struct segment *segment)
{
    return segment->length > 0 ? plan->folds[segment->first] : 0;
}

// An end's own bone is never folded.
static int foot_rows_foldable(const struct segment *segment)
{
    return MAX(segment->length - (segment->foot == NO_PIECE), 0);
}

static int foot_rows_fold_width(int folded)
{
    return 2 + (folded > 9) + (folded > 99);
}

static int foot_rows_name_width(const struct foot_rows *plan, uint8_t end)
{
    return MAX(plan->scale->cols - 1, 1 + (end >= ONE_LETTER_NAMES));
}

// The blank rows between two neighbours. Only a segment with no foot is one row high.
static int foot_rows_space(const struct foot_rows *plan, int rows_above, int rows_below)
{
    if (rows_above == 0 || plan->spacing == SPACING_NONE)
        return 0;
    return plan->spacing == SPACING_ALL || rows_above > 1 || rows_below > 1;
}

// The toes of a segment that have their bit in `chosen`, one above the other.
static struct extent foot_rows_stack(const struct measures *measures, const struct segment *segment, unsigned chosen)
{
    struct extent stack = {0};
    int above = 0;
    for (uint8_t i = 0; i < segment->toe_count; i++) {
        if ((chosen >> i & 1) == 0)
            continue;
        struct extent toe = measures->extents[segment->toes[i]];
        stack.rows += foot_rows_space(measures->plan, above, toe.rows) + toe.rows;
        above = toe.rows;
        if (toe.reach > stack.reach) {
            stack.reach = toe.reach;
            stack.furthest = segment->toes[i];
        }
    }
    return stack;
}

static unsigned foot_rows_arms(const struct foot_rows *plan, enum side side)
{
    return side == SIDE_LEFT ? plan->leftward : ~plan->leftward;
}

static struct extent foot_rows_side(const struct measures *measures, enum side side)
{
    return foot_rows_stack(measures, measures->segments.each, foot_rows_arms(measures->plan, side));
}

static void foot_rows_measure(struct measures *measures)
{
    const struct foot_rows *plan = measures->plan;
    for (int i = measures->segments.count - 1; i > 0; i--) {
        const struct segment *segment = &measures->segments.each[i];
        struct extent extent = {1, 1 + foot_rows_name_width(plan, segment->end), 0};
        if (segment->foot != NO_PIECE) {
            extent = foot_rows_stack(measures, segment, UINT_MAX);
            extent.rows = MAX(extent.rows, SHORTEST_DOUBLE);
            extent.reach += plan->scale->cols;
        }
        int folded = foot_rows_folded(plan, segment);
        extent.reach +=
            (segment->length - folded) * 2 * plan->scale->cols + (folded > 0 ? 1 + foot_rows_fold_width(folded) : 0);
        measures->extents[i] = extent;
    }
}

static void foot_rows_find_segments(struct measures *measures, const struct foot_rows *plan, const struct tree *tree,
                                    struct layout_size size)
{
    *measures = (struct measures){.plan = plan, .tree = tree, .size = size};
    segments_find(&measures->segments, tree);
}

static bool foot_rows_is_low_enough(const struct measures *measures)
{
    int rows = MAX(foot_rows_side(measures, SIDE_LEFT).rows, foot_rows_side(measures, SIDE_RIGHT).rows);
    return MAX(rows, SHORTEST_DOUBLE) <= measures->size.rows;
}

static int foot_rows_spare_cols(const struct measures *measures)
{
    int engine = measures->plan->scale->cols - 1;
    return measures->size.cols - foot_rows_side(measures, SIDE_LEFT).reach - engine -
           foot_rows_side(measures, SIDE_RIGHT).reach;
}

// Shares the arms between the sides, evenly and with few changing side. False if no way fits.
static bool foot_rows_share_arms(struct foot_rows *plan, struct measures *measures)
{
    foot_rows_measure(measures);
    unsigned ways = 1U << measures->segments.each[0].toe_count, old = plan->leftward, best = old;
    int least = INT_MAX;
    for (plan->leftward = 0; plan->leftward < ways; plan->leftward++) {
        int uneven = abs(foot_rows_side(measures, SIDE_LEFT).rows - foot_rows_side(measures, SIDE_RIGHT).rows);
        int cost = uneven + 5 * __builtin_popcount(plan->leftward ^ old);
        if (cost < least && foot_rows_is_low_enough(measures) && foot_rows_spare_cols(measures) >= 0) {
            least = cost;
            best = plan->leftward;
        }
    }
    plan->leftward = best;
    return least < INT_MAX;
}

// The same at the loosest spacing that fits.
static bool foot_rows_share(struct foot_rows *plan, struct measures *measures)
{
    for (plan->spacing = SPACING_ALL; !foot_rows_share_arms(plan, measures); plan->spacing--)
        if (plan->spacing == SPACING_NONE)
            return false;
    return true;
}

// Folds more of the longest segment on the way to a side's furthest end. False if they are all folded already.
static bool foot_rows_fold_side(struct foot_rows *plan, struct measures *measures, enum side side)
{
    const struct segment *longest = NULL;
    int most = 0;
    for (uint8_t at = foot_rows_side(measures, side).furthest; at != 0; at = measures->extents[at].furthest) {
        const struct segment *segment = &measures->segments.each[at];
        int left = foot_rows_foldable(segment) - foot_rows_folded(plan, segment);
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
    foot_rows_measure(measures);
    return true;
}

// The sides are settled with everything folded, and then no more is folded than must be.
static bool foot_rows_plan_folded(struct foot_rows *plan, struct measures *measures)
{
    for (const struct segment *segment = measures->segments.each;
         segment < measures->segments.each + measures->segments.count; segment++)
        if (segment->length > 0)
            plan->folds[segment->first] = (uint8_t)foot_rows_foldable(segment);
    if (!foot_rows_share(plan, measures))
        return false;
    memset(plan->folds, 0, sizeof plan->folds);
    foot_rows_measure(measures);
    while (foot_rows_spare_cols(measures) < 2 * plan->scale->cols) {
        bool left = foot_rows_side(measures, SIDE_LEFT).reach > foot_rows_side(measures, SIDE_RIGHT).reach;
        if (!foot_rows_fold_side(plan, measures, left ? SIDE_LEFT : SIDE_RIGHT) &&
            !foot_rows_fold_side(plan, measures, left ? SIDE_RIGHT : SIDE_LEFT))
            break;
    }
    return true;
}

// The largest bones that leave room for another on each side, or else the smallest.
static void foot_rows_enlarge(struct foot_rows *plan, struct measures *measures, uint8_t set)
{
    for (const struct scale *scale = scale_next(NULL, set, true); scale != NULL; scale = scale_next(scale, set, true)) {
        plan->scale = scale;
        foot_rows_measure(measures);
        if (foot_rows_spare_cols(measures) >= 4 * scale->cols)
            return;
    }
}

// Blank rows, and arms that keep their sides, do more for the reader than wide bones, so they are settled first.
bool foot_rows_plan(struct foot_rows *plan, const struct tree *tree, uint8_t set, struct layout_size size)
{
    struct measures measures;
    foot_rows_find_segments(&measures, plan, tree, size);
    if (plan->scale == NULL)
        plan->leftward = ALTERNATE_ARMS;
    plan->scale = scale_smallest(set);
    memset(plan->folds, 0, sizeof plan->folds);
    if (foot_rows_share(plan, &measures))
        foot_rows_enlarge(plan, &measures, set);
    else if (!foot_rows_plan_folded(plan, &measures))
        return false;
    plan->col = foot_rows_side(&measures, SIDE_LEFT).reach + foot_rows_spare_cols(&measures) / 2;
    return true;
}

// Where a segment begins.
struct origin {
    enum side side;
    int out;         // columns between it and the engine
    int top;         // the first of the rows that it shares with its toes
    int row;         // of its own bones
    int first, last; // the rows of its foot
};

static void foot_rows_place_toes(const struct measures *measures, const struct segment *segment, unsigned chosen,
                                 struct origin origin, struct origin *origins)
{
    int above = 0;
    for (uint8_t i = 0; i < segment->toe_count; i++) {
        if ((chosen >> i & 1) == 0)
            continue;
        int rows = measures->extents[segment->toes[i]].rows;
        origin.top += above + foot_rows_space(measures->plan, above, rows);
        origins[segment->toes[i]] = origin;
        above = rows;
    }
}

// A foot spans its toes, and its segment meets it in the middle.
static void foot_rows_span(const struct measures *measures, const struct segment *segment, struct origin *origin,
                           const struct origin *origins)
{
    origin->first = origin->last = segment->toe_count > 0 ? origins[segment->toes[0]].row : origin->top;
    for (uint8_t i = 1; i < segment->toe_count; i++) {
        origin->first = MIN(origin->first, origins[segment->toes[i]].row);
        origin->last = MAX(origin->last, origins[segment->toes[i]].row);
    }
    if (segment->foot != NO_PIECE && origin->last - origin->first + 1 < SHORTEST_DOUBLE) {
        int rows = segment == measures->segments.each ? measures->size.rows
                                                      : measures->extents[segment - measures->segments.each].rows;
        origin->first = MIN(MAX(origin->last - 1, origin->top), origin->top + rows - SHORTEST_DOUBLE);
        origin->last = origin->first + SHORTEST_DOUBLE - 1;
    }
    origin->row = (origin->first + origin->last) / 2;
}

static void foot_rows_place(const struct measures *measures, struct origin *origins)
{
    const struct segment *segments = measures->segments.each;
    for (enum side side = SIDE_RIGHT; side <= SIDE_LEFT; side++) {
        int top = (measures->size.rows + 1 - foot_rows_side(measures, side).rows) / 2;
        foot_rows_place_toes(measures, segments, foot_rows_arms(measures->plan, side),
                             (struct origin){.side = side, .top = top}, origins);
    }
    for (int i = 1; i < measures->segments.count; i++) {
        struct origin toes = origins[i];
        toes.out += measures->extents[i].reach - foot_rows_stack(measures, &segments[i], UINT_MAX).reach;
        foot_rows_place_toes(measures, &segments[i], UINT_MAX, toes, origins);
    }
    for (int i = measures->segments.count - 1; i >= 0; i--)
        foot_rows_span(measures, &segments[i], &origins[i], origins);
}

// Takes the next columns along a segment.
static struct rect foot_rows_advance(const struct foot_rows *plan, struct origin *origin, int width)
{
    int out = origin->out + 1;
    origin->out = out + width;
    int col = origin->side == SIDE_LEFT ? plan->col - origin->out : plan->col + plan->scale->cols - 1 + out;
    return (struct rect){col, origin->row, width, 1};
}

// From one end to the next is a bone's width, whatever the spacing.
static struct piece foot_rows_lay(const struct foot_rows *plan, const struct node *node, struct rect cells,
                                  double angle)
{
    double x = (cells.col + (cells.width + 1) / 2.0) / plan->scale->cols;
    int pitch = 1 + (plan->spacing == SPACING_ALL);
    double y = (cells.row + (cells.height - 1 + pitch) / 2.0) / pitch;
    struct piece piece = scale_lay(plan->scale, pose_at(x, y, angle), node->bone, node->near);
    piece.cells = cells;
    return piece;
}

// Fills in `by_node` by node. A fold takes the place of the first node that it stands for.
static void foot_rows_lay_segment(const struct measures *measures, const struct segment *segment, struct origin origin,
                                  struct piece *by_node, struct picture *picture)
{
    const struct foot_rows *plan = measures->plan;
    const struct node *nodes = measures->tree->nodes;
    uint8_t run[MAX_BONES] = {0};
    for (uint8_t i = segment->length, at = segment->last; i > 0; at = nodes[at].on.node)
        run[--i] = at;
    int folded = foot_rows_folded(plan, segment), cols = plan->scale->cols;
    if (folded > 0)
        by_node[segment->first] = (struct piece){
            .folded = (uint8_t)folded, .cells = foot_rows_advance(plan, &origin, foot_rows_fold_width(folded))};
    for (int i = folded; i < segment->length; i++)
        by_node[run[i]] = foot_rows_lay(plan, &nodes[run[i]], foot_rows_advance(plan, &origin, 2 * cols - 1),
                                        origin.side == SIDE_LEFT ? M_PI : 0);
    if (segment->foot == NO_PIECE) {
        picture->ends[segment->end] = foot_rows_advance(plan, &origin, foot_rows_name_width(plan, segment->end));
        return;
    }
    int col = segment->foot == measures->tree->root ? plan->col : foot_rows_advance(plan, &origin, cols - 1).col;
    struct rect foot = {col, origin.first, cols - 1, origin.last - origin.first + 1};
    by_node[segment->foot] = foot_rows_lay(plan, &nodes[segment->foot], foot, M_PI_2);
}

// Pieces go into the picture in the order played. A node with no cells belongs to the fold before it.
static void foot_rows_gather(const struct tree *tree, const struct piece *by_node, struct picture *picture)
{
    uint8_t pieces[MAX_BONES] = {0};
    for (uint8_t i = 0; i < tree->count; i++) {
        pieces[i] = i == tree->root ? NO_PIECE : pieces[tree->nodes[i].on.node];
        if (by_node[i].cells.width == 0)
            continue;
        picture->pieces[picture->count] = by_node[i];
        picture->pieces[picture->count].joined = pieces[i];
        picture->folded += by_node[i].folded;
        pieces[i] = picture->count++;
    }
    for (uint8_t end = 0; end < tree->end_count; end++)
        picture->tips[end] = pieces[tree->ends[end].node];
}

bool foot_rows_picture(const struct foot_rows *plan, const struct tree *tree, struct layout_size size,
                       struct picture *picture)
{
    struct measures measures;
    foot_rows_find_segments(&measures, plan, tree, size);
    foot_rows_measure(&measures);
    int margin = plan->col - foot_rows_side(&measures, SIDE_LEFT).reach;
    if (!foot_rows_is_low_enough(&measures) || margin < 0 || margin > foot_rows_spare_cols(&measures))
        return false;
    struct origin origins[MAX_SEGMENTS] = {0};
    struct piece by_node[MAX_BONES] = {0};
    foot_rows_place(&measures, origins);
    *picture =
        (struct picture){.form = PICTURE_FOOT_ROWS, .gap = plan->spacing == SPACING_ALL, .end_count = tree->end_count};
    for (int i = 0; i < measures.segments.count; i++)
        foot_rows_lay_segment(&measures, &measures.segments.each[i], origins[i], by_node, picture);
    foot_rows_gather(tree, by_node, picture);
    return true;
}
