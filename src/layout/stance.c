#include "layout/stance.h"

// Where the line leaves a piece: the square that the next one must touch.
struct outlet {
    struct stance stance; // centred on that square, and heading out of it
    bool broad;           // the long side of a double, which is two squares wide
    bool has_flanks;      // the next piece may lie beside the square as well as before it
    int turn;             // 1 or -1 quarter turns: the better way to turn
};

struct vector stance_step(enum heading heading)
{
    static const struct vector steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0, 0}};
    return steps[heading];
}

enum shape stance_shape_of(const struct node *node)
{
    if (node->branches)
        return SHAPE_BRANCH;
    return node->across ? SHAPE_ACROSS : SHAPE_ALONG;
}

static bool stance_is_across(enum shape shape)
{
    return shape == SHAPE_ACROSS || shape == SHAPE_BRANCH;
}

struct box stance_box(const struct stance *stance)
{
    static const struct vector halves[] = {{1, 0.5}, {1, 0.5}, {1, 0.5}, {0.5, 0.5}, {0.25, 0.25}};
    struct vector axis = stance_step(heading_turn(stance->heading, stance_is_across(stance->shape)));
    return (struct box){{stance->centre, {axis.x, axis.y}}, halves[stance->shape]};
}

struct bounds stance_bounds(const struct stance *stance)
{
    struct box box = stance_box(stance);
    return box_bounds(&box);
}

static struct outlet stance_outlet(const struct stance *from, struct socket socket)
{
    struct outlet outlet = {.stance = *from, .has_flanks = from->shape != SHAPE_BRANCH};
    struct stance *square = &outlet.stance;
    bool tip = socket.port == PORT_LEFT || socket.port == PORT_RIGHT;
    square->heading = heading_turn(from->heading, socket.port);
    outlet.broad = stance_is_across(from->shape) && !tip;
    if (!outlet.broad)
        square->centre = vector_along(square->centre, stance_step(square->heading), 0.5);
    if (socket.port == PORT_BACK)
        square->drift = heading_turn(square->drift, 2);
    if (socket.lane != 0) {
        square->drift = heading_turn(square->heading, socket.lane);
        square->centre = vector_along(square->centre, stance_step(square->drift), 0.5);
        outlet.broad = false;
    }
    if (from->shape == SHAPE_BRANCH && heading_is_level(square->fan) == heading_is_level(square->heading)) {
        square->fan = HEADING_NONE;
        if (socket.port == PORT_RIGHT && from->fan != HEADING_NONE)
            square->sweep = heading_turn(square->sweep, 2);
    }
    enum heading wanted = heading_is_level(square->heading) ? square->drift : square->sweep;
    outlet.turn = heading_turn(square->heading, 1) == wanted ? 1 : -1;
    return outlet;
}

// Adds the stance whose centre is `ahead` of the outlet and `aside` to its right, turned by so many quarters.
static void stance_offer(struct stances *list, const struct outlet *outlet, double ahead, double aside, int turn)
{
    struct stance stance = outlet->stance;
    struct vector step = stance_step(stance.heading);
    stance.centre = vector_along(vector_along(stance.centre, step, ahead), vector_perpendicular(step), aside);
    stance.heading = heading_turn(stance.heading, turn);
    if (turn != 0 && stance.shape < SHAPE_NAME && stance.fan != HEADING_NONE && stance.fan != stance.heading)
        return;
    if (turn != 0 || stance.shape == SHAPE_BRANCH)
        stance.fan = HEADING_NONE;
    if (heading_is_level(stance.heading))
        stance.sweep = heading_turn(stance.heading, stance.spreads ? 0 : 2);
    else
        stance.drift = stance.heading;
    list->each[list->count++] = stance;
}

static void stance_list_names(struct stances *list, const struct outlet *outlet)
{
    double reach = outlet->stance.shape == SHAPE_NAME ? 1 : 0.75;
    stance_offer(list, outlet, reach, 0, 0);
    for (int i = 0, turn = outlet->turn; i < 2; i++, turn = -turn) {
        if (outlet->broad)
            stance_offer(list, outlet, reach, turn * 0.5, 0);
        if (outlet->has_flanks)
            stance_offer(list, outlet, 0, turn * (reach + (outlet->broad ? 0.5 : 0)), turn);
    }
}

static void stance_list_doubles(struct stances *list, const struct outlet *outlet)
{
    int turn = outlet->turn;
    stance_offer(list, outlet, 1, 0, 0);
    stance_offer(list, outlet, 1, turn * 0.5, 0);
    stance_offer(list, outlet, 1, turn * -0.5, 0);
    if (outlet->has_flanks && !outlet->broad) {
        stance_offer(list, outlet, 0.5, turn, turn);
        stance_offer(list, outlet, 0.5, -turn, -turn);
    }
}

static void stance_list_turns(struct stances *list, const struct outlet *outlet, int turn)
{
    if (outlet->has_flanks)
        stance_offer(list, outlet, 0, turn * (outlet->broad ? 2 : 1.5), turn);
    if (!outlet->broad)
        stance_offer(list, outlet, 1, turn * 0.5, turn);
}

static void stance_list_bones(struct stances *list, const struct outlet *outlet)
{
    // Lying bones are the easier to read, and tables are wide, so a line that has turned a corner soon turns again.
    const struct stance *square = &outlet->stance;
    bool turns_back = !heading_is_level(square->heading) && outlet->has_flanks && !outlet->broad &&
                      square->fan == HEADING_NONE && !square->spreads;
    if (turns_back)
        stance_list_turns(list, outlet, outlet->turn);
    stance_offer(list, outlet, 1.5, 0, 0);
    if (outlet->broad) {
        stance_offer(list, outlet, 1.5, outlet->turn * 0.5, 0);
        stance_offer(list, outlet, 1.5, outlet->turn * -0.5, 0);
    }
    if (!turns_back)
        stance_list_turns(list, outlet, outlet->turn);
    stance_list_turns(list, outlet, -outlet->turn);
}

void stance_list(const struct stance *from, struct socket socket, enum shape shape, struct stances *list)
{
    struct outlet outlet = stance_outlet(from, socket);
    outlet.stance.shape = shape;
    list->count = 0;
    if (shape == SHAPE_ALONG)
        stance_list_bones(list, &outlet);
    else if (stance_is_across(shape))
        stance_list_doubles(list, &outlet);
    else
        stance_list_names(list, &outlet);
}
