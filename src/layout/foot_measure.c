#include "layout/foot_measure.h"

#include <sys/param.h>

enum { ONE_LETTER_NAMES = 26 };

int foot_name_width(const struct foot_rows *plan, uint8_t end)
{
    return MAX(plan->scale->cols - 1, 1 + (end >= ONE_LETTER_NAMES));
}

int foot_folded(const struct foot_measures *measures, const struct foot *foot, enum slot slot)
{
    const struct segment *toe = &measures->segments.each[foot->toes[slot]];
    return toe->length > 0 ? MAX(measures->plan->folds[toe->first], foot->tied[slot]) : 0;
}

// The foot that a toe stops at, or NULL.
static const struct foot *foot_after(const struct foot_measures *measures, uint8_t toe)
{
    return toe != 0 && measures->segments.each[toe].foot != NO_PIECE ? &measures->feet[toe] : NULL;
}

static int foot_rows_of(const struct foot_measures *measures, uint8_t toe)
{
    const struct foot *foot = foot_after(measures, toe);
    return foot == NULL ? 1 : foot->outer + SLOT_COUNT + foot->inner;
}

// Places the toe of an outer or inner row, which the middle toe pushes away by so many rows. Returns the rows that they
// take beyond the double.
static int foot_place_toe(const struct foot_measures *measures, struct foot *foot, enum slot slot, int pushed)
{
    const struct foot *next = foot_after(measures, foot->toes[slot]);
    if (foot->toes[slot] == 0)
        return MAX(pushed - 1, 0);
    foot->offsets[slot] = 1 + pushed + (next == NULL ? 0 : next->inner + 1);
    foot->tied[slot] = next != NULL && pushed + next->inner > 0;
    foot->strands |= next == NULL && pushed > 0;
    return pushed + foot_rows_of(measures, foot->toes[slot]) - 1;
}

static int foot_toe_reach(const struct foot_measures *measures, const struct foot *foot, enum slot slot)
{
    const struct segment *toe = &measures->segments.each[foot->toes[slot]];
    const struct foot *next = foot_after(measures, foot->toes[slot]);
    int folded = foot_folded(measures, foot, slot), cols = measures->plan->scale->cols;
    return (folded > 0 ? 1 + foot_fold_width(folded) : 0) + (toe->length - folded) * 2 * cols +
           (next == NULL ? 1 + foot_name_width(measures->plan, toe->end) : cols + next->reach);
}

static struct foot foot_of(const struct foot_measures *measures, const uint8_t toes[static SLOT_COUNT])
{
    struct foot foot = {.toes = {toes[SLOT_OUTER], toes[SLOT_MIDDLE], toes[SLOT_INNER]}};
    const struct foot *middle = foot_after(measures, toes[SLOT_MIDDLE]);
    foot.outer = foot_place_toe(measures, &foot, SLOT_OUTER, middle == NULL ? 0 : middle->outer + 1);
    foot.inner = foot_place_toe(measures, &foot, SLOT_INNER, middle == NULL ? 0 : middle->inner + 1);
    for (enum slot slot = 0; slot < SLOT_COUNT; slot++) {
        int reach = toes[slot] == 0 ? 0 : foot_toe_reach(measures, &foot, slot);
        if (reach > foot.reach) {
            foot.reach = reach;
            foot.furthest = slot;
        }
    }
    return foot;
}

void foot_measure_sides(struct foot_measures *measures)
{
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        uint8_t toes[SLOT_COUNT];
        for (enum slot slot = 0; slot < SLOT_COUNT; slot++) {
            uint8_t arm = measures->plan->arms[side][slot];
            toes[slot] = arm == 0 ? 0 : measures->segments.each[0].toes[arm - 1];
        }
        measures->sides[side] = foot_of(measures, toes);
    }
}

// Swaps two toes if the second takes more rows.
static void foot_order(const struct foot_measures *measures, uint8_t *first, uint8_t *second)
{
    uint8_t was = *first;
    if (foot_rows_of(measures, *second) > foot_rows_of(measures, was)) {
        *first = *second;
        *second = was;
    }
}

void foot_measure(struct foot_measures *measures)
{
    for (int i = measures->segments.count - 1; i > 0; i--) {
        const struct segment *segment = &measures->segments.each[i];
        uint8_t toes[] = {segment->toes[0], segment->toes[1], segment->toes[2]};
        foot_order(measures, &toes[SLOT_OUTER], &toes[SLOT_MIDDLE]);
        foot_order(measures, &toes[SLOT_OUTER], &toes[SLOT_INNER]);
        foot_order(measures, &toes[SLOT_INNER], &toes[SLOT_MIDDLE]);
        measures->feet[i] = foot_of(measures, toes);
    }
    foot_measure_sides(measures);
}
