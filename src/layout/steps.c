#include "layout/steps.h"

#include <string.h>

// The runs whose first piece is listed, and whose others are not.
struct waiting {
    int count;
    struct {
        int step;
        uint8_t run;
    } each[MAX_RUNS];
};

static int steps_add(struct steps *steps, struct step step)
{
    if (steps->count < OCCUPANCY_CAPACITY)
        steps->each[steps->count] = step;
    return steps->count++;
}

static int steps_add_sprout(struct steps *steps, int on, uint8_t sprout, uint8_t run)
{
    const struct tree *tree = steps->tree;
    if (sprout < MAX_BONES)
        return steps_add(
            steps, (struct step){tree->nodes[sprout].on, placement_shape_of(&tree->nodes[sprout]), sprout, run, on});
    enum piece_shape shape = steps->headroom > 0 ? SHAPE_ALONG : steps->name;
    return steps_add(steps, (struct step){tree->ends[sprout - MAX_BONES], shape, NO_PIECE, run, on});
}

// A run takes the first piece of each of its branches with it, so that none is cut off at its start.
static void steps_add_run(struct steps *steps, int step, uint8_t run, struct waiting *waiting)
{
    uint8_t at = run;
    while (at < MAX_BONES && steps->sprout_counts[at] == 1) {
        at = steps->sprouts[at][0];
        step = steps_add_sprout(steps, step, at, run);
    }
    for (int i = 0; at < MAX_BONES && i < steps->sprout_counts[at]; i++) {
        waiting->each[waiting->count].run = steps->sprouts[at][i];
        waiting->each[waiting->count++].step = steps_add_sprout(steps, step, steps->sprouts[at][i], run);
    }
    for (int i = 1; at >= MAX_BONES && i <= steps->headroom; i++)
        step = steps_add(steps, (struct step){.shape = i < steps->headroom ? SHAPE_ALONG : steps->name,
                                              .node = NO_PIECE,
                                              .run = run,
                                              .on = step});
}

static void steps_list(struct steps *steps)
{
    uint8_t root = steps->tree->root;
    struct waiting waiting;
    waiting.count = steps->count = 0;
    steps_add_run(steps, steps_add_sprout(steps, NO_FOOTPRINT, root, root), root, &waiting);
    while (waiting.count > 0) {
        int best = 0;
        for (int i = 1; i < waiting.count; i++)
            if (steps->urgencies[waiting.each[i].run] > steps->urgencies[waiting.each[best].run])
                best = i;
        int step = waiting.each[best].step;
        uint8_t run = waiting.each[best].run;
        waiting.each[best] = waiting.each[--waiting.count];
        steps_add_run(steps, step, run, &waiting);
    }
}

static void steps_note_sprout(struct steps *steps, uint8_t node, int sprout)
{
    steps->sprouts[node][steps->sprout_counts[node]++] = (uint8_t)sprout;
}

void steps_begin(struct steps *steps, const struct tree *tree, int headroom, enum piece_shape name)
{
    steps->tree = tree;
    steps->headroom = headroom;
    steps->name = name;
    steps->hurries = 0;
    memset(steps->sprout_counts, 0, sizeof steps->sprout_counts);
    memset(steps->urgencies, 0, sizeof steps->urgencies);
    for (uint8_t node = 0; node < tree->count; node++) {
        if (tree->nodes[node].hidden || node == tree->root)
            continue;
        steps_note_sprout(steps, tree->nodes[node].on.node, node);
        for (uint8_t at = node; at != NO_PIECE; at = tree->nodes[at].on.node)
            steps->urgencies[at]--;
    }
    for (uint8_t end = 0; end < tree->end_count; end++)
        steps_note_sprout(steps, tree->ends[end].node, MAX_BONES + end);
    steps_list(steps);
}

void steps_hurry(struct steps *steps, int index)
{
    steps->hurries++;
    for (; index != NO_FOOTPRINT; index = steps->each[index].on)
        steps->urgencies[steps->each[index].run] = steps->hurries;
    steps_list(steps);
}
