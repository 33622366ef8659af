#include "layout/comb.h"

#include "layout/limbs.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { SHORTEST_DOUBLE = 3, ALTERNATE_ARMS = 0x15, ONE_LETTER_NAMES = 26 };
enum side { SIDE_RIGHT, SIDE_LEFT };

// The room that a limb takes with all that grows from it, or that one side of the engine takes.
struct extent {
    int rows;
    int reach;        // columns, with the blank one before each piece
    uint8_t furthest; // the toe or arm that reaches furthest, or 0
};

struct survey {
    const struct comb *comb;
    const struct tree *tree;
    struct layout_size size;
    struct limbs limbs;
    struct extent extents[MAX_LIMBS];
};

static int comb_folded(const struct comb *comb, const struct limb *limb)
{
    return limb->length > 0 ? comb->folds[limb->first] : 0;
}

// An end's own bone is never folded.
static int comb_foldable(const struct limb *limb)
{
    return MAX(limb->length - (limb->foot == NO_PIECE), 0);
}

static int comb_fold_width(int folded)
{
    return 2 + (folded > 9) + (folded > 99);
}

static int comb_name_width(const struct comb *comb, uint8_t end)
{
    return MAX(comb->scale->cols - 1, 1 + (end >= ONE_LETTER_NAMES));
}

// The blank rows between two neighbours. Only a limb with no foot is one row high.
static int comb_space(const struct comb *comb, int rows_above, int rows_below)
{
    if (rows_above == 0 || comb->spacing == SPACING_NONE)
        return 0;
    return comb->spacing == SPACING_ALL || rows_above > 1 || rows_below > 1;
}

// The toes of a limb that have their bit in `chosen`, one above the other.
static struct extent comb_stack(const struct survey *survey, const struct limb *limb, unsigned chosen)
{
    struct extent stack = {0};
    int above = 0;
    for (uint8_t i = 0; i < limb->toe_count; i++) {
        if ((chosen >> i & 1) == 0)
            continue;
        struct extent toe = survey->extents[limb->toes[i]];
        stack.rows += comb_space(survey->comb, above, toe.rows) + toe.rows;
        above = toe.rows;
        if (toe.reach > stack.reach) {
            stack.reach = toe.reach;
            stack.furthest = limb->toes[i];
        }
    }
    return stack;
}

static unsigned comb_arms(const struct comb *comb, enum side side)
{
    return side == SIDE_LEFT ? comb->leftward : ~comb->leftward;
}

static struct extent comb_side(const struct survey *survey, enum side side)
{
    return comb_stack(survey, survey->limbs.each, comb_arms(survey->comb, side));
}

static void comb_measure(struct survey *survey)
{
    const struct comb *comb = survey->comb;
    for (int i = survey->limbs.count - 1; i > 0; i--) {
        const struct limb *limb = &survey->limbs.each[i];
        struct extent extent = {1, 1 + comb_name_width(comb, limb->end), 0};
        if (limb->foot != NO_PIECE) {
            extent = comb_stack(survey, limb, UINT_MAX);
            extent.rows = MAX(extent.rows, SHORTEST_DOUBLE);
            extent.reach += comb->scale->cols;
        }
        int folded = comb_folded(comb, limb);
        extent.reach +=
            (limb->length - folded) * 2 * comb->scale->cols + (folded > 0 ? 1 + comb_fold_width(folded) : 0);
        survey->extents[i] = extent;
    }
}

static void comb_survey(struct survey *survey, const struct comb *comb, const struct tree *tree,
                        struct layout_size size)
{
    *survey = (struct survey){.comb = comb, .tree = tree, .size = size};
    limbs_find(&survey->limbs, tree);
}

static bool comb_is_low_enough(const struct survey *survey)
{
    int rows = MAX(comb_side(survey, SIDE_LEFT).rows, comb_side(survey, SIDE_RIGHT).rows);
    return MAX(rows, SHORTEST_DOUBLE) <= survey->size.rows;
}

static int comb_spare_cols(const struct survey *survey)
{
    int engine = survey->comb->scale->cols - 1;
    return survey->size.cols - comb_side(survey, SIDE_LEFT).reach - engine - comb_side(survey, SIDE_RIGHT).reach;
}

// Shares the arms between the sides, evenly and with few changing side. False if no way fits.
static bool comb_share_arms(struct comb *comb, struct survey *survey)
{
    comb_measure(survey);
    unsigned ways = 1U << survey->limbs.each[0].toe_count, old = comb->leftward, best = old;
    int least = INT_MAX;
    for (comb->leftward = 0; comb->leftward < ways; comb->leftward++) {
        int uneven = abs(comb_side(survey, SIDE_LEFT).rows - comb_side(survey, SIDE_RIGHT).rows);
        int cost = uneven + 5 * __builtin_popcount(comb->leftward ^ old);
        if (cost < least && comb_is_low_enough(survey) && comb_spare_cols(survey) >= 0) {
            least = cost;
            best = comb->leftward;
        }
    }
    comb->leftward = best;
    return least < INT_MAX;
}

// The same at the loosest spacing that fits.
static bool comb_share(struct comb *comb, struct survey *survey)
{
    for (comb->spacing = SPACING_ALL; !comb_share_arms(comb, survey); comb->spacing--)
        if (comb->spacing == SPACING_NONE)
            return false;
    return true;
}

// Folds more of the longest limb on the way to a side's furthest end. False if they are all folded already.
static bool comb_fold_side(struct comb *comb, struct survey *survey, enum side side)
{
    const struct limb *longest = NULL;
    int most = 0;
    for (uint8_t at = comb_side(survey, side).furthest; at != 0; at = survey->extents[at].furthest) {
        const struct limb *limb = &survey->limbs.each[at];
        int left = comb_foldable(limb) - comb_folded(comb, limb);
        if (left > most) {
            most = left;
            longest = limb;
        }
    }
    if (longest == NULL)
        return false;
    // A fold of one bone saves next to nothing.
    if (++comb->folds[longest->first] == 1 && most > 1)
        comb->folds[longest->first]++;
    comb_measure(survey);
    return true;
}

// The sides are settled with everything folded, and then no more is folded than must be.
static bool comb_plan_folded(struct comb *comb, struct survey *survey)
{
    for (const struct limb *limb = survey->limbs.each; limb < survey->limbs.each + survey->limbs.count; limb++)
        if (limb->length > 0)
            comb->folds[limb->first] = (uint8_t)comb_foldable(limb);
    if (!comb_share(comb, survey))
        return false;
    memset(comb->folds, 0, sizeof comb->folds);
    comb_measure(survey);
    while (comb_spare_cols(survey) < 2 * comb->scale->cols) {
        bool left = comb_side(survey, SIDE_LEFT).reach > comb_side(survey, SIDE_RIGHT).reach;
        if (!comb_fold_side(comb, survey, left ? SIDE_LEFT : SIDE_RIGHT) &&
            !comb_fold_side(comb, survey, left ? SIDE_RIGHT : SIDE_LEFT))
            break;
    }
    return true;
}

// The largest bones that leave room for another on each side, or else the smallest.
static void comb_enlarge(struct comb *comb, struct survey *survey, uint8_t set)
{
    for (const struct scale *scale = scale_next(NULL, set, true); scale != NULL; scale = scale_next(scale, set, true)) {
        comb->scale = scale;
        comb_measure(survey);
        if (comb_spare_cols(survey) >= 4 * scale->cols)
            return;
    }
}

// Blank rows, and arms that keep their sides, do more for the reader than wide bones, so they are settled first.
bool comb_plan(struct comb *comb, const struct tree *tree, uint8_t set, struct layout_size size)
{
    struct survey survey;
    comb_survey(&survey, comb, tree, size);
    if (comb->scale == NULL)
        comb->leftward = ALTERNATE_ARMS;
    comb->scale = scale_smallest(set);
    memset(comb->folds, 0, sizeof comb->folds);
    if (comb_share(comb, &survey))
        comb_enlarge(comb, &survey, set);
    else if (!comb_plan_folded(comb, &survey))
        return false;
    comb->col = comb_side(&survey, SIDE_LEFT).reach + comb_spare_cols(&survey) / 2;
    return true;
}

// Where a limb begins.
struct berth {
    enum side side;
    int out;         // columns between it and the engine
    int top;         // the first of the rows that it shares with its toes
    int row;         // of its own bones
    int first, last; // the rows of its foot
};

static void comb_berth_toes(const struct survey *survey, const struct limb *limb, unsigned chosen, struct berth berth,
                            struct berth *berths)
{
    int above = 0;
    for (uint8_t i = 0; i < limb->toe_count; i++) {
        if ((chosen >> i & 1) == 0)
            continue;
        int rows = survey->extents[limb->toes[i]].rows;
        berth.top += above + comb_space(survey->comb, above, rows);
        berths[limb->toes[i]] = berth;
        above = rows;
    }
}

// A foot spans its toes, and its limb meets it in the middle.
static void comb_span(const struct survey *survey, const struct limb *limb, struct berth *berth,
                      const struct berth *berths)
{
    berth->first = berth->last = limb->toe_count > 0 ? berths[limb->toes[0]].row : berth->top;
    for (uint8_t i = 1; i < limb->toe_count; i++) {
        berth->first = MIN(berth->first, berths[limb->toes[i]].row);
        berth->last = MAX(berth->last, berths[limb->toes[i]].row);
    }
    if (limb->foot != NO_PIECE && berth->last - berth->first + 1 < SHORTEST_DOUBLE) {
        int rows = limb == survey->limbs.each ? survey->size.rows : survey->extents[limb - survey->limbs.each].rows;
        berth->first = MIN(MAX(berth->last - 1, berth->top), berth->top + rows - SHORTEST_DOUBLE);
        berth->last = berth->first + SHORTEST_DOUBLE - 1;
    }
    berth->row = (berth->first + berth->last) / 2;
}

static void comb_berth(const struct survey *survey, struct berth *berths)
{
    const struct limb *limbs = survey->limbs.each;
    for (enum side side = SIDE_RIGHT; side <= SIDE_LEFT; side++) {
        int top = (survey->size.rows + 1 - comb_side(survey, side).rows) / 2;
        comb_berth_toes(survey, limbs, comb_arms(survey->comb, side), (struct berth){.side = side, .top = top}, berths);
    }
    for (int i = 1; i < survey->limbs.count; i++) {
        struct berth toes = berths[i];
        toes.out += survey->extents[i].reach - comb_stack(survey, &limbs[i], UINT_MAX).reach;
        comb_berth_toes(survey, &limbs[i], UINT_MAX, toes, berths);
    }
    for (int i = survey->limbs.count - 1; i >= 0; i--)
        comb_span(survey, &limbs[i], &berths[i], berths);
}

// Takes the next columns along a limb.
static struct patch comb_advance(const struct comb *comb, struct berth *berth, int width)
{
    int out = berth->out + 1;
    berth->out = out + width;
    int col = berth->side == SIDE_LEFT ? comb->col - berth->out : comb->col + comb->scale->cols - 1 + out;
    return (struct patch){col, berth->row, width, 1};
}

// From one end to the next is a bone's width, whatever the spacing.
static struct laid comb_lay(const struct comb *comb, const struct node *node, struct patch patch, double angle)
{
    double x = (patch.col + (patch.width + 1) / 2.0) / comb->scale->cols;
    int pitch = 1 + (comb->spacing == SPACING_ALL);
    double y = (patch.row + (patch.height - 1 + pitch) / 2.0) / pitch;
    struct laid laid = scale_lay(comb->scale, pose_at(x, y, angle), node->bone, node->near);
    laid.patch = patch;
    return laid;
}

// Fills in `laids` by node. A fold takes the place of the first node that it stands for.
static void comb_lay_limb(const struct survey *survey, const struct limb *limb, struct berth berth, struct laid *laids,
                          struct picture *picture)
{
    const struct comb *comb = survey->comb;
    const struct node *nodes = survey->tree->nodes;
    uint8_t run[MAX_BONES] = {0};
    for (uint8_t i = limb->length, at = limb->last; i > 0; at = nodes[at].on.node)
        run[--i] = at;
    int folded = comb_folded(comb, limb), cols = comb->scale->cols;
    if (folded > 0)
        laids[limb->first] =
            (struct laid){.folded = (uint8_t)folded, .patch = comb_advance(comb, &berth, comb_fold_width(folded))};
    for (int i = folded; i < limb->length; i++)
        laids[run[i]] = comb_lay(comb, &nodes[run[i]], comb_advance(comb, &berth, 2 * cols - 1),
                                 berth.side == SIDE_LEFT ? M_PI : 0);
    if (limb->foot == NO_PIECE) {
        picture->ends[limb->end] = comb_advance(comb, &berth, comb_name_width(comb, limb->end));
        return;
    }
    int col = limb->foot == survey->tree->root ? comb->col : comb_advance(comb, &berth, cols - 1).col;
    struct patch foot = {col, berth.first, cols - 1, berth.last - berth.first + 1};
    laids[limb->foot] = comb_lay(comb, &nodes[limb->foot], foot, M_PI_2);
}

// Pieces go into the picture in the order played. A node with no cells belongs to the fold before it.
static void comb_gather(const struct tree *tree, const struct laid *laids, struct picture *picture)
{
    uint8_t pieces[MAX_BONES] = {0};
    for (uint8_t i = 0; i < tree->count; i++) {
        pieces[i] = i == tree->root ? NO_PIECE : pieces[tree->nodes[i].on.node];
        if (laids[i].patch.width == 0)
            continue;
        picture->pieces[picture->count] = laids[i];
        picture->pieces[picture->count].joined = pieces[i];
        picture->folded += laids[i].folded;
        pieces[i] = picture->count++;
    }
    for (uint8_t end = 0; end < tree->end_count; end++)
        picture->tips[end] = pieces[tree->ends[end].node];
}

bool comb_picture(const struct comb *comb, const struct tree *tree, struct layout_size size, struct picture *picture)
{
    struct survey survey;
    comb_survey(&survey, comb, tree, size);
    comb_measure(&survey);
    int margin = comb->col - comb_side(&survey, SIDE_LEFT).reach;
    if (!comb_is_low_enough(&survey) || margin < 0 || margin > comb_spare_cols(&survey))
        return false;
    struct berth berths[MAX_LIMBS] = {0};
    struct laid laids[MAX_BONES] = {0};
    comb_berth(&survey, berths);
    *picture =
        (struct picture){.form = PICTURE_COMB, .gap = comb->spacing == SPACING_ALL, .end_count = tree->end_count};
    for (int i = 0; i < survey.limbs.count; i++)
        comb_lay_limb(&survey, &survey.limbs.each[i], berths[i], laids, picture);
    comb_gather(tree, laids, picture);
    return true;
}
