// The room that Chickenfoot takes in rows. A double is three rows high, and each toe has one of them. A toe that has a
// foot of its own takes an outer row, and that foot's rows lie further out. Where they leave the toe out of reach, its
// oldest bone is folded, and the fold ties it to the double.
#pragma once

#include "layout/parts/scale.h"
#include "layout/segments.h"

// The rows of a double, from the one farthest from the double before it.
enum slot { SLOT_OUTER, SLOT_MIDDLE, SLOT_INNER, SLOT_COUNT };
enum side { SIDE_RIGHT, SIDE_LEFT, SIDE_COUNT };

// What is chosen once and then kept for as long as it fits, so that bones stay where they lie.
struct foot_rows {
    const struct scale *scale;
    int col;                              // the engine's
    uint8_t arms[SIDE_COUNT][SLOT_COUNT]; // from the top: one more than an arm's number, or 0
    uint8_t folds[MAX_BONES];             // by a segment's first node: how many of its oldest bones are folded
};

// A foot, or one side of the engine.
struct foot {
    uint8_t toes[SLOT_COUNT]; // segments, or 0
    int offsets[SLOT_COUNT];  // rows from its middle to the middle of each toe's own foot, or else to the toe
    bool tied[SLOT_COUNT];
    int outer, inner; // rows beyond its own three
    int reach;        // columns, with the blank one before each piece
    enum slot furthest;
    bool strands; // an end is out of its reach
};

struct foot_measures {
    const struct foot_rows *plan;
    struct segments segments;
    struct foot feet[MAX_SEGMENTS]; // by the segment that stops at each
    struct foot sides[SIDE_COUNT];
};

// Measures every foot and both sides, or only the sides.
void foot_measure(struct foot_measures *measures);
void foot_measure_sides(struct foot_measures *measures);

// How many of a toe's bones are folded.
int foot_folded(const struct foot_measures *measures, const struct foot *foot, enum slot slot);

static inline int foot_fold_width(int folded)
{
    return 2 + (folded > 9) + (folded > 99);
}

int foot_name_width(const struct foot_rows *plan, uint8_t end);
