// The tree is written out as a list of steps: its bones, and on every end some imaginary bones and a name. Each
// attempt puts the root somewhere and takes the steps in order, each in the best-looking place that has room. A step
// with no place sends the search back to the piece that it lies against. Short arms go first, so that long ones wind
// round them.
#include "layout/plan.h"

#include "base/rng.h"

#include <sys/param.h>

enum { ATTEMPTS = 24, SPARE_EFFORT = 150, EFFORT_A_STEP = 5 };

// The share of a table that pieces and the clearance between them can be expected to cover.
#define DENSEST 0.56

struct step {
    struct socket socket;
    enum shape shape;
    uint8_t node; // NO_PIECE for an imaginary bone or a name
    int on;       // an earlier step
};

// A step's index is also that of its plot.
struct plan {
    struct spread *spread;
    int headroom;
    int count;
    struct step steps[GROUND_CAPACITY];
    struct stance stances[GROUND_CAPACITY];
    int weights[MAX_BONES]; // the pieces that hang from each node, itself included
};

static int plan_add(struct plan *plan, int on, struct socket socket, enum shape shape, uint8_t node)
{
    if (plan->count < GROUND_CAPACITY)
        plan->steps[plan->count] = (struct step){socket, shape, node, on};
    return plan->count++;
}

static void plan_add_headroom(struct plan *plan, int on)
{
    for (int i = 1; i <= plan->headroom; i++)
        on = plan_add(plan, on, (struct socket){0}, i < plan->headroom ? SHAPE_ALONG : spread_name_shape(plan->spread),
                      NO_PIECE);
}

// The nodes that lie against one, lightest first.
static int plan_children(const struct plan *plan, uint8_t parent, uint8_t children[static 6])
{
    const struct tree *tree = &plan->spread->tree;
    int count = 0;
    for (uint8_t node = 0; node < tree->count; node++) {
        if (tree->nodes[node].on.node != parent || tree->nodes[node].hidden)
            continue;
        int at = count++;
        for (; at > 0 && plan->weights[children[at - 1]] > plan->weights[node]; at--)
            children[at] = children[at - 1];
        children[at] = node;
    }
    return count;
}

// Every piece that touches the node comes before anything further out, so that no arm is cut off at its start.
static void plan_add_beyond(struct plan *plan, uint8_t node, int step)
{
    const struct tree *tree = &plan->spread->tree;
    uint8_t children[6];
    int count = plan_children(plan, node, children), first = plan->count;
    for (int i = 0; i < count; i++)
        plan_add(plan, step, tree->nodes[children[i]].on, stance_shape_of(&tree->nodes[children[i]]), children[i]);
    for (uint8_t end = 0; end < tree->end_count; end++)
        if (tree->ends[end].node == node)
            plan_add(plan, step, tree->ends[end], plan->headroom > 0 ? SHAPE_ALONG : spread_name_shape(plan->spread),
                     NO_PIECE);
    for (int bare = first + count, last = plan->count; bare < last; bare++)
        plan_add_headroom(plan, bare);
    for (int i = 0; i < count; i++)
        plan_add_beyond(plan, children[i], first + i);
}

static void plan_list_steps(struct plan *plan)
{
    const struct tree *tree = &plan->spread->tree;
    for (uint8_t node = 0; node < tree->count; node++)
        plan->weights[node] = 0;
    for (uint8_t node = 0; node < tree->count; node++)
        for (uint8_t at = node; !tree->nodes[node].hidden && at != NO_PIECE; at = tree->nodes[at].on.node)
            plan->weights[at]++;
    plan->count = 0;
    plan_add(plan, NO_PLOT, tree->nodes[tree->root].on, stance_shape_of(&tree->nodes[tree->root]), tree->root);
    plan_add_beyond(plan, tree->root, 0);
}

static bool plan_take(struct plan *plan, int index, const struct stance *stance)
{
    struct plot plot = {stance_bounds(stance), plan->steps[index].on};
    if (!ground_has_room(&plan->spread->ground, plot))
        return false;
    ground_push(&plan->spread->ground, plot);
    plan->stances[index] = *stance;
    return true;
}

static bool plan_attempt(struct plan *plan, const struct stance *root)
{
    struct ground *ground = &plan->spread->ground;
    uint8_t tried[GROUND_CAPACITY + 1] = {0};
    ground_keep(ground, 0);
    if (!plan_take(plan, 0, root))
        return false;
    int index = 1, furthest = 0, effort = SPARE_EFFORT;
    while (index > 0 && index < plan->count && effort > 0) {
        const struct step *step = &plan->steps[index];
        struct stances list;
        stance_list(&plan->stances[step->on], step->socket, step->shape, &list);
        bool taken = false;
        for (; !taken && tried[index] < list.count; effort--)
            taken = plan_take(plan, index, &list.each[tried[index]++]);
        if (!taken) {
            index = step->on;
            ground_keep(ground, index);
            continue;
        }
        tried[++index] = 0;
        if (index > furthest) {
            furthest = index;
            effort = MIN(effort + EFFORT_A_STEP, SPARE_EFFORT);
        }
    }
    return index == plan->count;
}

// The first attempts start from the middle, and later ones from further and further away.
static struct stance plan_root(const struct plan *plan, int attempt, bool spreads)
{
    const struct spread *spread = plan->spread;
    struct rng rng = rng_stream((uint64_t)plan->count, (uint64_t)attempt);
    struct vector table = spread->ground.table.most;
    double stray = attempt < 2 ? 0 : lesser(attempt / 10.0, 1);
    double x = table.x / 2 + (rng_unit(&rng) - 0.5) * stray * (table.x - 3);
    double y = table.y / 2 + (rng_unit(&rng) - 0.5) * stray * (table.y - (spread->tree.hub == NO_PIECE ? 1 : 5));
    enum heading side = attempt % 2 == 0 ? HEADING_EAST : HEADING_WEST;
    if (stray > 0)
        side = x < table.x / 2 ? HEADING_EAST : HEADING_WEST;
    return (struct stance){
        .centre = {round(x * 2) / 2, round(y * 2 - 0.25) / 2},
        .shape = plan->steps[0].shape,
        .heading = spread->tree.reversed ? HEADING_WEST : HEADING_EAST,
        .drift = attempt % 2 == 0 ? HEADING_SOUTH : HEADING_NORTH,
        .sweep = side,
        .fan = spread->tree.hub == NO_PIECE ? HEADING_NONE : side,
        .spreads = spreads,
    };
}

// Clears the imaginary bones away.
static bool plan_adopt(struct plan *plan)
{
    struct spread *spread = plan->spread;
    ground_keep(&spread->ground, 0);
    for (int index = 0; index < plan->count; index++) {
        const struct step *step = &plan->steps[index];
        if (step->node == NO_PIECE)
            continue;
        spread->stances[step->node] = plan->stances[index];
        spread->plots[step->node] = spread->ground.count;
        ground_push(&spread->ground, (struct plot){stance_bounds(&plan->stances[index]),
                                                   index == 0 ? NO_PLOT : spread->plots[step->socket.node]});
    }
    return spread_name_ends(spread);
}

bool plan_spread(struct spread *spread, struct layout_size size, int headroom, bool spreads)
{
    struct plan plan;
    plan.spread = spread;
    plan.headroom = headroom;
    plan_list_steps(&plan);
    struct vector table = scale_table(spread->scale, size);
    int bones = plan.count - spread->tree.end_count;
    if (plan.count > GROUND_CAPACITY || 2 * bones > DENSEST * (table.x + 0.5) * (table.y + 0.5))
        return false;
    ground_begin(&spread->ground, table);
    for (int index = 1; index < plan.count; index++)
        if (plan.steps[index].socket.lane != 0)
            spread->ground.crowded = 0;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        struct stance root = plan_root(&plan, attempt, spreads);
        if (plan_attempt(&plan, &root) && plan_adopt(&plan))
            return true;
    }
    return false;
}
