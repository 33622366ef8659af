#include "layout/placement.h"

// Where the line leaves a piece: the square that the next one must touch.
struct outlet {
    struct placement placement; // centred on that square, and heading out of it
    bool broad;                 // the long side of a double, which is two squares wide
    bool has_flanks;            // the next piece may lie beside the square as well as before it
    bool is_toe;                // a foot's tip, from which a toe points the way that the foot does
    int turn;                   // 1 or -1 quarter turns: the better way to turn
};

struct vector placement_step(enum heading heading)
{
    static const struct vector steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0, 0}};
    return steps[heading];
}

enum piece_shape placement_shape_of(const struct node *node)
{
    if (node->branches)
        return SHAPE_BRANCH;
    return node->across ? SHAPE_ACROSS : SHAPE_ALONG;
}

static bool placement_is_across(enum piece_shape shape)
{
    return shape == SHAPE_ACROSS || shape == SHAPE_BRANCH;
}

struct box placement_box(const struct placement *placement)
{
    static const struct vector halves[] = {{1, 0.5}, {1, 0.5}, {1, 0.5}, {0.5, 0.5}, {0.25, 0.25}};
    struct vector axis = placement_step(heading_turn(placement->heading, placement_is_across(placement->shape)));
    return (struct box){{placement->centre, {axis.x, axis.y}}, halves[placement->shape]};
}

struct bounds placement_bounds(const struct placement *placement)
{
    struct box box = placement_box(placement);
    return box_bounds(&box);
}

static struct outlet placement_outlet(const struct placement *from, struct socket socket)
{
    struct outlet outlet = {.placement = *from, .has_flanks = from->shape != SHAPE_BRANCH};
    struct placement *square = &outlet.placement;
    bool tip = socket.port == PORT_LEFT || socket.port == PORT_RIGHT;
    square->heading = heading_turn(from->heading, socket.port);
    outlet.broad = placement_is_across(from->shape) && !tip;
    if (!outlet.broad)
        square->centre = vector_along(square->centre, placement_step(square->heading), 0.5);
    if (socket.port == PORT_BACK)
        square->drift = heading_turn(square->drift, 2);
    if (socket.lane != 0) {
        square->drift = heading_turn(square->heading, socket.lane);
        square->centre = vector_along(square->centre, placement_step(square->drift), 0.5);
        outlet.broad = false;
    }
    if (from->shape == SHAPE_BRANCH && heading_is_level(square->fan) == heading_is_level(square->heading)) {
        square->fan = HEADING_NONE;
        if (socket.port == PORT_RIGHT && from->fan != HEADING_NONE)
            square->sweep = heading_turn(square->sweep, 2);
    }
    enum heading wanted = heading_is_level(square->heading) ? square->drift : square->sweep;
    outlet.is_toe = tip && from->radial && socket.node > 0;
    if (outlet.is_toe) {
        wanted = from->heading;
        *(heading_is_level(wanted) ? &square->drift : &square->sweep) = square->heading;
    }
    outlet.turn = heading_turn(square->heading, 1) == wanted ? 1 : -1;
    return outlet;
}

// Adds the placement whose centre is `ahead` of the outlet and `aside` to its right, turned by so many quarters.
static void placement_offer(struct placements *list, const struct outlet *outlet, double ahead, double aside, int turn)
{
    struct placement placement = outlet->placement;
    struct vector step = placement_step(placement.heading);
    placement.centre = vector_along(vector_along(placement.centre, step, ahead), vector_perpendicular(step), aside);
    placement.heading = heading_turn(placement.heading, turn);
    if (turn != 0 && placement.shape < SHAPE_NAME && placement.fan != HEADING_NONE &&
        placement.fan != placement.heading)
        return;
    if (turn != 0 || placement.shape == SHAPE_BRANCH)
        placement.fan = HEADING_NONE;
    if (heading_is_level(placement.heading))
        placement.sweep = heading_turn(placement.heading, placement.radial ? 0 : 2);
    else
        placement.drift = placement.heading;
    list->each[list->count++] = placement;
}

static void placement_list_names(struct placements *list, const struct outlet *outlet)
{
    double reach = outlet->placement.shape == SHAPE_NAME ? 1 : 0.75;
    placement_offer(list, outlet, reach, 0, 0);
    for (int i = 0, turn = outlet->turn; i < 2; i++, turn = -turn) {
        if (outlet->broad)
            placement_offer(list, outlet, reach, turn * 0.5, 0);
        if (outlet->has_flanks)
            placement_offer(list, outlet, 0, turn * (reach + (outlet->broad ? 0.5 : 0)), turn);
    }
}

static void placement_list_doubles(struct placements *list, const struct outlet *outlet)
{
    int turn = outlet->turn;
    placement_offer(list, outlet, 1, 0, 0);
    placement_offer(list, outlet, 1, turn * 0.5, 0);
    placement_offer(list, outlet, 1, turn * -0.5, 0);
    if (outlet->has_flanks && !outlet->broad) {
        placement_offer(list, outlet, 0.5, turn, turn);
        placement_offer(list, outlet, 0.5, -turn, -turn);
    }
}

static void placement_list_turns(struct placements *list, const struct outlet *outlet, int turn)
{
    if (outlet->has_flanks)
        placement_offer(list, outlet, 0, turn * (outlet->broad ? 2 : 1.5), turn);
    if (!outlet->broad)
        placement_offer(list, outlet, 1, turn * 0.5, turn);
}

static void placement_list_bones(struct placements *list, const struct outlet *outlet)
{
    // Lying bones are the easier to read, and tables are wide, so a line that has turned a corner soon turns again.
    const struct placement *square = &outlet->placement;
    bool turns_back = outlet->is_toe || (!heading_is_level(square->heading) && outlet->has_flanks && !outlet->broad &&
                                         square->fan == HEADING_NONE && !square->radial);
    if (turns_back)
        placement_list_turns(list, outlet, outlet->turn);
    placement_offer(list, outlet, 1.5, 0, 0);
    if (outlet->broad) {
        placement_offer(list, outlet, 1.5, outlet->turn * 0.5, 0);
        placement_offer(list, outlet, 1.5, outlet->turn * -0.5, 0);
    }
    if (!turns_back)
        placement_list_turns(list, outlet, outlet->turn);
    placement_list_turns(list, outlet, -outlet->turn);
}

void placement_list(const struct placement *from, struct socket socket, enum piece_shape shape, struct placements *list)
{
    struct outlet outlet = placement_outlet(from, socket);
    outlet.placement.shape = shape;
    list->count = 0;
    if (shape == SHAPE_ALONG)
        placement_list_bones(list, &outlet);
    else if (placement_is_across(shape))
        placement_list_doubles(list, &outlet);
    else
        placement_list_names(list, &outlet);
}
