#include "layout/segments.h"

// Arms and toes are laid in the order of their ends, so they need no sorting.
static uint8_t segments_branch(struct segments *segments, uint8_t parent)
{
    struct segment *from = &segments->each[parent];
    from->toes[from->toe_count++] = segments->count;
    segments->each[segments->count] = (struct segment){.first = NO_PIECE, .last = NO_PIECE, .foot = NO_PIECE};
    return segments->count++;
}

void segments_find(struct segments *segments, const struct tree *tree)
{
    uint8_t owners[MAX_BONES] = {0};
    segments->count = 1;
    segments->each[0] = (struct segment){.first = NO_PIECE, .last = NO_PIECE, .foot = tree->root};
    for (uint8_t i = 1; i < tree->count; i++) {
        const struct node *node = &tree->nodes[i];
        uint8_t on = node->on.node;
        owners[i] = tree->nodes[on].branches ? segments_branch(segments, owners[on]) : owners[on];
        struct segment *segment = &segments->each[owners[i]];
        if (node->branches) {
            segment->foot = i;
            continue;
        }
        if (segment->length++ == 0)
            segment->first = i;
        segment->last = i;
    }
    for (uint8_t end = 0; end < tree->end_count; end++) {
        uint8_t on = tree->ends[end].node;
        segments->each[tree->nodes[on].branches ? segments_branch(segments, owners[on]) : owners[on]].end = end;
    }
}
