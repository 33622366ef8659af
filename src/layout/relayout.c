// Each attempt puts the root somewhere and takes the steps in order, each in the best-looking place that has room. A
// step with no place sends the search back to the piece that it lies against. If that goes on for too long, the next
// attempt lays the run that was stuck before the others.
#include "layout/relayout.h"

#include "base/rng.h"
#include "layout/balance.h"
#include "layout/steps.h"

#include <sys/param.h>

enum {
    LEVEL_ATTEMPTS = 6,       // that keep a hub half-way down the table, where its side arms can stand upright
    TIDY_ATTEMPTS = 24,       // before a line's steps are taken partly at random
    TIDY_RADIAL_ATTEMPTS = 4, // the same for radial arms
    SPARE_EFFORT = 150,       // places that an attempt may try without getting further
    EFFORT_A_STEP = 5,        // and those it earns back when it does
    ROOMY_ROWS = 18,
};

// The share of a table that pieces and the clearance between them can be expected to cover.
#define DENSEST 0.56

// A step's index is also that of its footprint.
struct attempt {
    struct winding *winding;
    struct steps steps;
    struct placements choices[OCCUPANCY_CAPACITY];
    struct placement placements[OCCUPANCY_CAPACITY];
};

static bool relayout_take(struct attempt *plan, int index, const struct placement *placement)
{
    struct footprint footprint = {placement_bounds(placement), plan->steps.each[index].on};
    if (!occupancy_has_room(&plan->winding->occupancy, footprint))
        return false;
    occupancy_push(&plan->winding->occupancy, footprint);
    plan->placements[index] = *placement;
    return true;
}

// With an `rng`, some steps try another place before their best, so that attempts fail in different ways.
static void relayout_list_choices(struct attempt *plan, int index, struct rng *rng)
{
    const struct step *step = &plan->steps.each[index];
    struct placements *list = &plan->choices[index];
    placement_list(&plan->placements[step->on], step->socket, step->shape, list);
    if (rng == NULL || list->count == 0 || rng_below(rng, 3) > 0)
        return;
    struct placement best = list->each[0], *other = &list->each[rng_below(rng, (uint32_t)list->count)];
    list->each[0] = *other;
    *other = best;
}

static bool relayout_attempt(struct attempt *plan, const struct placement *root, struct rng *rng)
{
    struct occupancy *occupancy = &plan->winding->occupancy;
    uint8_t tried[OCCUPANCY_CAPACITY + 1] = {0};
    occupancy_keep(occupancy, 0);
    if (!relayout_take(plan, 0, root))
        return false;
    int index = 1, furthest = 1, effort = SPARE_EFFORT;
    while (index > 0 && index < plan->steps.count && effort > 0) {
        const struct step *step = &plan->steps.each[index];
        struct placements *list = &plan->choices[index];
        if (tried[index] == 0)
            relayout_list_choices(plan, index, rng);
        bool taken = false;
        for (; !taken && tried[index] < list->count; effort--)
            taken = relayout_take(plan, index, &list->each[tried[index]++]);
        if (!taken) {
            index = step->on;
            occupancy_keep(occupancy, index);
            continue;
        }
        tried[++index] = 0;
        if (index > furthest) {
            furthest = index;
            effort = MIN(effort + EFFORT_A_STEP, SPARE_EFFORT);
        }
    }
    if (index < plan->steps.count)
        steps_promote(&plan->steps, furthest);
    return index == plan->steps.count;
}

// The first attempts start from the middle, and later ones from further and further away.
static struct placement relayout_root(const struct attempt *plan, int attempt, bool radial)
{
    const struct tree *tree = &plan->winding->tree;
    struct rng rng = rng_stream((uint64_t)plan->steps.count, (uint64_t)attempt);
    struct bounds table = plan->winding->occupancy.table;
    struct vector size = vector_subtract(table.most, table.least);
    double stray = attempt < 2 ? 0 : lesser(attempt / 8.0, 1), stray_down = stray;
    double x = size.x / 2 + (rng_unit(&rng) - 0.5) * stray * (size.x - 3);
    if (tree->hub != NO_PIECE && attempt < LEVEL_ATTEMPTS)
        stray_down = 0;
    double y =
        size.y / 2 + (rng_unit(&rng) - 0.5) * stray_down * greater(size.y - (tree->hub == NO_PIECE ? 1 : 5), 0.5);
    struct placement root = {
        .centre = vector_add(table.least, (struct vector){round(x * 2) / 2, round(y * 2 - 0.25) / 2}),
        .shape = plan->steps.each[0].shape,
        .heading = tree->reversed ? HEADING_WEST : HEADING_EAST,
        .drift = attempt % 2 == 0 ? HEADING_SOUTH : HEADING_NORTH,
        .sweep = (stray > 0 ? x < size.x / 2 : attempt == 0) ? HEADING_EAST : HEADING_WEST,
        .fan = HEADING_NONE,
        .radial = radial,
    };
    if (tree->hub != NO_PIECE)
        root.fan = attempt % 3 == 2 ? root.drift : root.sweep;
    return root;
}

// Clears the imaginary bones away, and centres the rest as far as that leaves them their room.
static bool relayout_adopt(struct attempt *plan)
{
    struct winding *winding = plan->winding;
    struct bounds room = balance_bounds(&winding->occupancy);
    occupancy_keep(&winding->occupancy, 0);
    for (int index = 0; index < plan->steps.count; index++) {
        const struct step *step = &plan->steps.each[index];
        if (step->node == NO_PIECE)
            continue;
        winding->placements[step->node] = plan->placements[index];
        winding->footprints[step->node] = winding->occupancy.count;
        occupancy_push(&winding->occupancy,
                       (struct footprint){placement_bounds(&plan->placements[index]),
                                          index == 0 ? NO_FOOTPRINT : winding->footprints[step->socket.node]});
    }
    return !balance_is_pinwheel(winding) && balance_centre(winding, room);
}

bool relayout(struct winding *winding, struct relayout_terms terms, int headroom)
{
    struct attempt plan;
    plan.winding = winding;
    steps_begin(&plan.steps, &winding->tree, headroom, winding_name_shape(winding));
    struct bounds table = scale_table(winding->scale, terms.size);
    struct vector room = vector_subtract(table.most, table.least);
    int bones = plan.steps.count - winding->tree.end_count;
    if (plan.steps.count > OCCUPANCY_CAPACITY || 2 * bones > DENSEST * (room.x + 0.5) * (room.y + 0.5))
        return false;
    occupancy_begin(&winding->occupancy, table);
    for (int index = 1; index < plan.steps.count; index++)
        if (plan.steps.each[index].socket.lane != 0)
            winding->occupancy.crowded = 0;
    for (int attempt = 0; attempt < terms.attempts; attempt++) {
        struct placement root = relayout_root(&plan, attempt, terms.radial);
        struct rng rng = {(uint64_t)attempt};
        if (relayout_attempt(&plan, &root,
                             attempt < (terms.radial ? TIDY_RADIAL_ATTEMPTS : TIDY_ATTEMPTS) ? NULL : &rng) &&
            relayout_adopt(&plan))
            return true;
    }
    return false;
}

bool relayout_whole(struct winding *winding, const struct tree *tree, struct relayout_terms terms, int headroom)
{
    winding->tree = *tree;
    tree_centre(&winding->tree);
    for (;;) {
        const struct scale *smaller = scale_next(winding->scale, terms.set, terms.size.digits);
        if (relayout(winding, terms, headroom))
            return true;
        if (smaller == NULL)
            break;
        // A round opens with pips if they fit at all, and keeps them on a table where digits would look lost.
        bool wants_pips = (tree->count == 1 && tree->hub == NO_PIECE) || terms.size.rows >= ROOMY_ROWS;
        if (wants_pips && headroom > 2 && scale_has_pips(winding->scale) && !scale_has_pips(smaller) &&
            relayout(winding, terms, 2))
            return true;
        winding->scale = smaller;
    }
    return (headroom > 1 && relayout(winding, terms, headroom / 2)) || (headroom > 0 && relayout(winding, terms, 0));
}
