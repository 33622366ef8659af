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

static int steps_add_child(struct steps *steps, int on, uint8_t child, uint8_t run)
{
    const struct tree *tree = steps->tree;
    if (child < MAX_BONES)
        return steps_add(steps,
                         (struct step){tree->nodes[child].on, placement_shape_of(&tree->nodes[child]), child, run, on});
    enum piece_shape shape = steps->headroom > 0 ? SHAPE_ALONG : steps->name;
    return steps_add(steps, (struct step){tree->ends[child - MAX_BONES], shape, NO_PIECE, run, on});
}

// A run takes the first piece of each of its branches with it, so that none is cut off at its start.
static void steps_add_run(struct steps *steps, int step, uint8_t run, struct waiting *waiting)
{
    uint8_t at = run;
    while (at < MAX_BONES && steps->child_counts[at] == 1) {
        at = steps->children[at][0];
        step = steps_add_child(steps, step, at, run);
    }
    for (int i = 0; at < MAX_BONES && i < steps->child_counts[at]; i++) {
        waiting->each[waiting->count].run = steps->children[at][i];
        waiting->each[waiting->count++].step = steps_add_child(steps, step, steps->children[at][i], run);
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
    steps_add_run(steps, steps_add_child(steps, NO_FOOTPRINT, root, root), root, &waiting);
    while (waiting.count > 0) {
        int best = 0;
        for (int i = 1; i < waiting.count; i++)
            if (steps->priorities[waiting.each[i].run] > steps->priorities[waiting.each[best].run])
                best = i;
        int step = waiting.each[best].step;
        uint8_t run = waiting.each[best].run;
        waiting.each[best] = waiting.each[--waiting.count];
        steps_add_run(steps, step, run, &waiting);
    }
}

static void steps_note_child(struct steps *steps, uint8_t node, int child)
{
    steps->children[node][steps->child_counts[node]++] = (uint8_t)child;
}

void steps_begin(struct steps *steps, const struct tree *tree, int headroom, enum piece_shape name)
{
    steps->tree = tree;
    steps->headroom = headroom;
    steps->name = name;
    steps->promotions = 0;
    memset(steps->child_counts, 0, sizeof steps->child_counts);
    memset(steps->priorities, 0, sizeof steps->priorities);
    for (uint8_t node = 0; node < tree->count; node++) {
        if (tree->nodes[node].hidden || node == tree->root)
            continue;
        steps_note_child(steps, tree->nodes[node].on.node, node);
        for (uint8_t at = node; at != NO_PIECE; at = tree->nodes[at].on.node)
            steps->priorities[at]--;
    }
    for (uint8_t end = 0; end < tree->end_count; end++)
        steps_note_child(steps, tree->ends[end].node, MAX_BONES + end);
    steps_list(steps);
}

void steps_promote(struct steps *steps, int index)
{
    steps->promotions++;
    for (; index != NO_FOOTPRINT; index = steps->each[index].on)
        steps->priorities[steps->each[index].run] = steps->promotions;
    steps_list(steps);
}
