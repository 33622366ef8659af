#include "layout/balance.h"

#include <stdlib.h>

enum { PORTS = 4 };

struct bounds balance_bounds(const struct occupancy *occupancy)
{
    struct bounds all = occupancy->footprints[0].bounds;
    for (int i = 1; i < occupancy->count; i++) {
        struct bounds one = occupancy->footprints[i].bounds;
        all = (struct bounds){{lesser(all.least.x, one.least.x), lesser(all.least.y, one.least.y)},
                              {greater(all.most.x, one.most.x), greater(all.most.y, one.most.y)}};
    }
    return all;
}

static struct vector balance_to_middle(const struct occupancy *occupancy)
{
    struct bounds table = occupancy->table, bones = balance_bounds(occupancy);
    return vector_scale(vector_subtract(vector_add(table.least, table.most), vector_add(bones.least, bones.most)), 0.5);
}

double balance_offset(const struct winding *winding)
{
    struct bounds table = winding->occupancy.table;
    struct vector offset = balance_to_middle(&winding->occupancy), size = vector_subtract(table.most, table.least);
    return greater(fabs(offset.x) / size.x, fabs(offset.y) / size.y);
}

// Bones keep to whole half widths, so that they snap alike wherever they lie.
static double balance_step(double wanted, double least, double most)
{
    return trunc(clamped(wanted, least, most) * 2 * (1 + TOUCHING)) / 2;
}

bool balance_centre(struct winding *winding, struct bounds room)
{
    struct occupancy *occupancy = &winding->occupancy;
    struct vector wanted = balance_to_middle(occupancy), least = vector_subtract(occupancy->table.least, room.least),
                  most = vector_subtract(occupancy->table.most, room.most);
    struct vector step = {balance_step(wanted.x, least.x, most.x), balance_step(wanted.y, least.y, most.y)};
    occupancy_move(occupancy, step);
    for (uint8_t i = 0; i < winding->tree.count; i++)
        winding->placements[i].centre = vector_add(winding->placements[i].centre, step);
    return winding_name_ends(winding);
}

// The hub's port that leads to a socket. The way to a hub that was laid after the root comes in at its back.
static enum port balance_arm(const struct tree *tree, struct socket socket)
{
    while (socket.node != NO_PIECE && socket.node != tree->hub)
        socket = tree->nodes[socket.node].on;
    return socket.node == NO_PIECE ? PORT_BACK : socket.port;
}

static bool balance_all_agree(const double *sides)
{
    int sum = 0;
    for (int port = 0; port < PORTS; port++)
        sum += (sides[port] > TOUCHING) - (sides[port] < -TOUCHING);
    return abs(sum) == PORTS;
}

bool balance_is_pinwheel(const struct winding *winding)
{
    const struct tree *tree = &winding->tree;
    if (tree->hub == NO_PIECE)
        return false;
    const struct placement *hub = &winding->placements[tree->hub];
    double places[PORTS] = {0}, headings[PORTS] = {0};
    for (const struct socket *end = tree->ends; end < tree->ends + tree->end_count; end++) {
        const struct placement *tip = &winding->placements[end->node];
        enum port arm = balance_arm(tree, *end);
        struct vector out = placement_step(heading_turn(hub->heading, arm));
        places[arm] += vector_cross(out, vector_subtract(tip->centre, hub->centre));
        headings[arm] += vector_cross(out, placement_step(heading_turn(tip->heading, end->port)));
    }
    return balance_all_agree(places) || balance_all_agree(headings);
}
