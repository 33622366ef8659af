// Chickenfoot's tree as segments: each runs from an engine or a foot to the next foot or to an end.
#pragma once

#include "layout/parts/tree.h"

enum { MAX_SEGMENTS = 1 + 3 * MAX_ENDS / 2, MOST_TOES = 6 };

struct segment {
    uint8_t first, last; // nodes, leaving out its foot; NO_PIECE if it has no bones
    uint8_t length;      // likewise
    uint8_t foot;        // the node that it stops at, or NO_PIECE
    uint8_t end;         // the end that it stops at, if it has no foot
    uint8_t toe_count;
    uint8_t toes[MOST_TOES]; // segments, in the order of their ends
};

// The first segment is the engine alone, and a segment comes before its toes.
struct segments {
    uint8_t count;
    struct segment each[MAX_SEGMENTS];
};

void segments_find(struct segments *segments, const struct tree *tree);
